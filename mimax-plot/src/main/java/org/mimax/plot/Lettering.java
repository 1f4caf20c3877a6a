package org.mimax.plot;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A text and its place. It is drawn as outlines, so it fills the same box in every format and every viewer. */
record Lettering(String text, Shape outline, Rectangle2D box) {
    private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);

    /** In font sizes. */
    static final double LINE_HEIGHT = 1.2;

    private static final double BASELINE = 0.93;

    /** Breaks only where the text does. */
    static Lettering of(String text, Font font) {
        return centred(text, font, Float.MAX_VALUE);
    }

    static Lettering centred(String text, Font font, double width) {
        return wrapped(text, font, width, 0.5);
    }

    static Lettering flushLeft(String text, Font font, double width) {
        return wrapped(text, font, width, 0);
    }

    private static Lettering wrapped(String text, Font font, double width, double alignment) {
        List<TextLayout> lines = new ArrayList<>();
        for (String paragraph :
                Fonts.checked(text).lines().filter(line -> !line.isBlank()).toList()) {
            LineBreakMeasurer measurer = new LineBreakMeasurer(
                    new AttributedString(paragraph, Map.of(TextAttribute.FONT, font)).getIterator(), EXACT);
            while (measurer.getPosition() < paragraph.length()) {
                lines.add(measurer.nextLayout((float) Math.max(1, width)));
            }
        }
        double widest =
                lines.stream().mapToDouble(TextLayout::getVisibleAdvance).max().orElse(0);
        Path2D outline = new Path2D.Double();
        for (int k = 0; k < lines.size(); k++) {
            TextLayout line = lines.get(k);
            AffineTransform place = AffineTransform.getTranslateInstance(
                    alignment * (widest - line.getVisibleAdvance()), (k * LINE_HEIGHT + BASELINE) * font.getSize2D());
            outline.append(line.getOutline(place), false);
        }
        return new Lettering(
                text, outline, new Rectangle2D.Double(0, 0, widest, lines.size() * LINE_HEIGHT * font.getSize2D()));
    }

    double width() {
        return box.getWidth();
    }

    double height() {
        return box.getHeight();
    }

    /** With its top left corner there. */
    Lettering at(double x, double y) {
        return moved(AffineTransform.getTranslateInstance(x - box.getX(), y - box.getY()));
    }

    Lettering centredAt(double x, double y) {
        return at(x - width() / 2, y - height() / 2);
    }

    /** To be read upwards. */
    Lettering turned() {
        return moved(AffineTransform.getQuadrantRotateInstance(-1));
    }

    private Lettering moved(AffineTransform move) {
        return new Lettering(
                text,
                move.createTransformedShape(outline),
                move.createTransformedShape(box).getBounds2D());
    }

    void paint(Graphics2D graphics, Color colour) {
        if (!box.isEmpty()) {
            graphics.setColor(colour);
            graphics.fill(outline);
        }
    }
}
