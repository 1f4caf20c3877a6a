package org.mimax.plot;

import java.awt.Font;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.mimax.api.internal.Text;

/** All of a figure but its data. A plot changes only a fresh {@link #copy()}, so it is immutable once it is shared. */
final class Frame {
    /** A figure is drawn in half points, since XChart lays out in whole units. */
    static final double UNITS_PER_POINT = 2;

    static final double UNITS_PER_MILLIMETRE = UNITS_PER_POINT * 72 / 25.4;

    /** An axis that is shorter than so many font sizes cannot be read. */
    static final double LEAST_SIDE = 2.5;

    /** One axis. An end that is NaN follows the data. */
    record Scale(String label, double from, double to, boolean logarithmic) {
        static final Scale OPEN = new Scale("", Double.NaN, Double.NaN, false);

        Scale {
            if (logarithmic && from <= 0) {
                throw new IllegalArgumentException(
                        "a logarithmic axis must start above 0, but started at " + Text.brief(from));
            }
        }

        Scale labelled(String text) {
            return new Scale(text, from, to, logarithmic);
        }

        Scale between(double least, double greatest) {
            return new Scale(label, least, greatest, logarithmic);
        }

        Scale asLogarithmic() {
            return new Scale(label, from, to, true);
        }

        /** Where a value lies, from 0 at one end to 1 at the other. */
        double share(double value) {
            return logarithmic ? Math.log(value / from) / Math.log(to / from) : (value - from) / (to - from);
        }

        double at(double share) {
            return logarithmic ? Math.pow(from, 1 - share) * Math.pow(to, share) : from + (to - from) * share;
        }
    }

    String title = "";
    Scale across = Scale.OPEN;
    Scale upwards = Scale.OPEN;
    boolean countsAcross;
    double width = 880;
    double height = 480;
    double fontPoints = 7;
    Optional<Legend> legend = Optional.empty();

    Frame copy() {
        Frame copy = new Frame();
        copy.title = title;
        copy.across = across;
        copy.upwards = upwards;
        copy.countsAcross = countsAcross;
        copy.width = width;
        copy.height = height;
        copy.fontPoints = fontPoints;
        copy.legend = legend;
        return copy;
    }

    /** The font size, in units. */
    double em() {
        return fontPoints * UNITS_PER_POINT;
    }

    Font font(double factor) {
        return Fonts.plain().deriveFont((float) (factor * em()));
    }

    /** All but the margin. */
    Rectangle2D page() {
        return Ink.grown(new Rectangle2D.Double(0, 0, width, height), -0.3 * em());
    }

    IllegalArgumentException tooSmall() {
        return new IllegalArgumentException(
                "a figure or panel of %s by %s mm has no room for axes beside their text at %s points; choose a larger size or a smaller font, or move or drop the legend"
                        .formatted(
                                Math.round(width / UNITS_PER_MILLIMETRE),
                                Math.round(height / UNITS_PER_MILLIMETRE),
                                Text.brief(fontPoints)));
    }

    /** Typesets what a regime says of α in ASCII. */
    static String alphaLabel(String meaning) {
        String typeset = meaning.replace("sqrt", "√")
                .replace("1 ", "1")
                .replace('1', '₁')
                .replace('2', '₂');
        return meaning.equals("P") ? "pairs P" : "α = " + typeset;
    }
}
