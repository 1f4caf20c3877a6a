package org.mimax.plot;

import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.mimax.plot.Trace.Spot;

/** Where the data lie on the page, and so where text can go. */
final class Ink {
    /** The places that are tried for a name, along each axis. */
    private static final int STEPS = 48;

    /** Text keeps at least so many units from the middle of a line. */
    private static final double CLEARANCE = 2.5;

    private record Patch(Drawing.Area area, Shape shape) {}

    private final Rectangle2D axes;
    private final List<Shape> strokes = new ArrayList<>();
    private final List<Patch> patches = new ArrayList<>();

    Ink(Drawing drawing, Axes axes) {
        this.axes = axes.box();
        for (Drawing.Area area : drawing.areas()) {
            area.outlines().forEach(outline -> patches.add(new Patch(area, axes.path(outline))));
        }
        for (Trace trace : drawing.traces()) {
            Point2D last = null;
            for (Spot spot : trace.spots()) {
                Point2D place = drawing.isVisible(spot) ? axes.place(spot.x(), spot.y()) : null;
                if (place != null && last != null && trace.isLine()) {
                    strokes.add(new Line2D.Double(last, place));
                }
                if (place != null && !trace.marker().equals(SeriesMarkers.NONE)) {
                    Line2D bar = new Line2D.Double(
                            axes.place(spot.x(), spot.y() - drawing.bar(spot)),
                            axes.place(spot.x(), spot.y() + drawing.bar(spot)));
                    strokes.add(grown(bar.getBounds2D(), drawing.markerSize() / 2.0));
                }
                last = place;
            }
        }
    }

    static Rectangle2D grown(Rectangle2D box, double margin) {
        return new Rectangle2D.Double(
                box.getX() - margin, box.getY() - margin, box.getWidth() + 2 * margin, box.getHeight() + 2 * margin);
    }

    /** Whether any of an area is inside the axes, and thicker than a hair. */
    boolean shows(Drawing.Area area) {
        return patches.stream()
                .filter(patch -> patch.area().equals(area) && patch.shape().intersects(axes))
                .map(patch -> patch.shape().getBounds2D().createIntersection(axes))
                .anyMatch(part -> Math.min(part.getWidth(), part.getHeight()) > Trace.THIN.getLineWidth());
    }

    /** Whether a box inside the axes would hide neither a trace nor the edge of an area. */
    boolean isFree(Rectangle2D box) {
        Rectangle2D wider = grown(box, CLEARANCE);
        return strokes.stream().noneMatch(stroke -> stroke.intersects(wider))
                && patches.stream()
                        .allMatch(patch ->
                                patch.shape().contains(box) || !patch.shape().intersects(box));
    }

    /** An area's name where it has the most room around it, if it fits anywhere beside the legend. */
    Optional<Lettering> named(Drawing.Area area, Lettering name, Optional<Rectangle2D> legend) {
        List<Shape> own = patches.stream()
                .filter(patch -> patch.area().equals(area))
                .map(Patch::shape)
                .toList();
        List<Rectangle2D> places = new ArrayList<>();
        Rectangle2D room = grown(axes, -2 * CLEARANCE);
        for (int i = 0; i <= STEPS; i++) {
            for (int j = 0; j <= STEPS; j++) {
                places.add(new Rectangle2D.Double(
                        room.getX() + (room.getWidth() - name.width()) * i / STEPS,
                        room.getY() + (room.getHeight() - name.height()) * j / STEPS,
                        name.width(),
                        name.height()));
            }
        }
        List<Rectangle2D> best = List.of();
        for (double margin = 0; !places.isEmpty(); margin = 1.3 * margin + CLEARANCE) {
            double around = margin;
            places.removeIf(place -> {
                Rectangle2D wider = grown(place, around);
                return !axes.contains(wider)
                        || legend.filter(wider::intersects).isPresent()
                        || own.stream().noneMatch(shape -> shape.contains(wider))
                        || !isFree(wider);
            });
            best = places.isEmpty() ? best : List.copyOf(places);
        }
        double x = mean(best.stream().mapToDouble(Rectangle2D::getX));
        double y = mean(best.stream().mapToDouble(Rectangle2D::getY));
        return best.stream()
                .min(Comparator.comparingDouble(place -> Math.hypot(place.getX() - x, place.getY() - y)))
                .map(place -> name.at(place.getX(), place.getY()));
    }

    private static double mean(DoubleStream values) {
        return values.average().orElse(0);
    }
}
