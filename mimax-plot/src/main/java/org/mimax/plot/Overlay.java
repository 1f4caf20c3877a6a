package org.mimax.plot;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.knowm.xchart.AnnotationLine;
import org.knowm.xchart.XYChart;

/** Paints what XChart cannot: it starts its dashes anew at every point, which makes a dense line look solid. */
final class Overlay extends AnnotationLine {
    private final XYChart owner;
    private final Frame frame;
    private final List<Trace> dashed;
    private final List<Drawing.Area> areas;

    /** The frame's axes have both their ends. */
    Overlay(XYChart owner, Frame frame, List<Trace> dashed, List<Drawing.Area> areas) {
        super(0, false, false);
        this.owner = owner;
        this.frame = frame;
        this.dashed = dashed;
        this.areas = areas;
    }

    @Override
    public void paint(Graphics2D whole) {
        Graphics2D graphics = (Graphics2D) whole.create();
        Rectangle2D inside = new Rectangle2D.Double();
        inside.setFrameFromDiagonal(
                x(frame.across.from()), y(frame.upwards.from()), x(frame.across.to()), y(frame.upwards.to()));
        graphics.clip(inside);
        for (Trace trace : dashed) {
            Path2D path = new Path2D.Double();
            boolean broken = true;
            for (Trace.Spot spot : trace.spots()) {
                if (Double.isNaN(spot.y())) {
                    broken = true;
                } else if (broken) {
                    path.moveTo(x(spot.x()), y(spot.y()));
                    broken = false;
                } else {
                    path.lineTo(x(spot.x()), y(spot.y()));
                }
            }
            graphics.setColor(trace.colour());
            graphics.setStroke(trace.stroke());
            graphics.draw(path);
        }
        graphics.setFont(frame.font(1.15).deriveFont(Font.ITALIC));
        graphics.setColor(Color.BLACK);
        areas.forEach(area -> area.namePlace()
                .ifPresent(place -> graphics.drawString(
                        area.name(),
                        (float) x(place.x()) - graphics.getFontMetrics().stringWidth(area.name()) / 2f,
                        (float) y(place.y()) + graphics.getFont().getSize2D() / 3)));
        graphics.dispose();
    }

    private double x(double value) {
        return owner.getScreenXFromChart(value);
    }

    private double y(double value) {
        return owner.getScreenYFromChart(value);
    }
}
