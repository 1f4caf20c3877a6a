package org.mimax.plot;

import java.awt.Graphics2D;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Spacing;

/**
 * What all figures of this library have in common. Each setting returns a copy of the same kind.
 *
 * @param <P> that kind
 */
public abstract class Plot<P extends Figure> implements Figure {
    final Frame frame;

    Plot(Frame frame) {
        this.frame = frame;
    }

    static Plot<?> of(Figure figure) {
        if (figure instanceof Plot<?> own) {
            return own;
        }
        throw new IllegalArgumentException("a figure must come from Plots, but was " + figure);
    }

    abstract P in(Frame other);

    /** Paints itself into a frame, which is its own unless it is one panel of several. */
    abstract void paint(Graphics2D graphics, Frame given);

    P framed(Consumer<Frame> change) {
        Frame copy = frame.copy();
        change.accept(copy);
        return in(copy);
    }

    private static Frame.Scale between(Frame.Scale scale, double from, double to) {
        Spacing.checkWidth(Range.of("the end of an axis", -1e300, 1e300), from, to);
        return scale.between(from, to);
    }

    @Override
    public P title(String title) {
        return framed(copy -> copy.title = Fonts.checked(title));
    }

    @Override
    public P size(double width, double height) {
        Range accepted = Range.of("a figure's size in mm", 30, 1000);
        return framed(copy -> {
            copy.width = accepted.check(width) * Frame.UNITS_PER_MILLIMETRE;
            copy.height = accepted.check(height) * Frame.UNITS_PER_MILLIMETRE;
        });
    }

    @Override
    public P fontSize(double points) {
        return framed(copy -> copy.fontPoints = Range.of("the font size", 3, 36).check(points));
    }

    @Override
    public P xRange(double from, double to) {
        return framed(copy -> copy.across = between(copy.across, from, to));
    }

    @Override
    public P yRange(double from, double to) {
        return framed(copy -> copy.upwards = between(copy.upwards, from, to));
    }

    @Override
    public P xLabel(String label) {
        return framed(copy -> copy.across = copy.across.labelled(Fonts.checked(label)));
    }

    @Override
    public P yLabel(String label) {
        return framed(copy -> copy.upwards = copy.upwards.labelled(Fonts.checked(label)));
    }

    @Override
    public P legend(Legend place) {
        return framed(copy -> copy.legend = Optional.of(place));
    }

    @Override
    public Path save(Path file) {
        return Format.save(file, this);
    }
}
