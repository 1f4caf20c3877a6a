package org.mimax.plot;

import java.awt.Font;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** The title and the names of the axes, wrapped to fit along the edges of a part of the page. */
final class Captions {
    private final Rectangle2D page;
    private final Lettering title;
    private final Lettering across;
    private final Lettering upwards;

    Captions(Frame frame, Rectangle2D page) {
        Font font = frame.font(1.15);
        this.page = page;
        title = Lettering.centred(frame.title, font, page.getWidth());
        upwards = Lettering.centred(frame.upwards.label(), font, page.getHeight() - title.height())
                .turned();
        across = Lettering.centred(frame.across.label(), font, page.getWidth() - upwards.width());
    }

    /** What they leave for the axes and their numbers. */
    Rectangle2D room() {
        return new Rectangle2D.Double(
                page.getX() + upwards.width(),
                page.getY() + title.height(),
                page.getWidth() - upwards.width(),
                page.getHeight() - title.height() - across.height());
    }

    /** Each as near to the middle of the axes as its edge allows. */
    List<Lettering> around(Rectangle2D axes) {
        Rectangle2D room = room();
        return List.of(
                title.at(start(axes.getCenterX(), title.width(), page.getX(), page.getMaxX()), page.getY()),
                across.at(start(axes.getCenterX(), across.width(), room.getX(), page.getMaxX()), room.getMaxY()),
                upwards.at(page.getX(), start(axes.getCenterY(), upwards.height(), room.getY(), page.getMaxY())));
    }

    private static double start(double middle, double length, double from, double to) {
        return Math.max(from, Math.min(to - length, middle - length / 2));
    }
}
