package org.mimax.plot;

import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.util.List;
import org.knowm.xchart.AnnotationLine;
import org.knowm.xchart.XYChart;

/** Draws a trace as one path. XChart starts its dashes anew at every point, which makes a dense line look solid. */
final class DashedLine extends AnnotationLine {
    private final XYChart owner;
    private final Trace trace;
    private final List<Trace.Spot> spots;

    DashedLine(XYChart owner, Trace trace, List<Trace.Spot> spots) {
        super(0, false, false);
        this.owner = owner;
        this.trace = trace;
        this.spots = spots;
    }

    @Override
    public void paint(Graphics2D graphics) {
        Path2D path = new Path2D.Double();
        for (Trace.Spot spot : spots) {
            double x = owner.getScreenXFromChart(spot.x());
            double y = owner.getScreenYFromChart(spot.y());
            if (path.getCurrentPoint() == null) {
                path.moveTo(x, y);
            } else {
                path.lineTo(x, y);
            }
        }
        graphics.setColor(trace.colour());
        graphics.setStroke(trace.stroke());
        graphics.draw(path);
    }
}
