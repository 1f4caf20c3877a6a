package org.mimax.plot;

import java.awt.Color;
import java.util.List;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * Measured errors with their error bars.
 *
 * @param number how many sets of points came before, which chooses the marker
 */
record PointsLayer(String label, List<Trace.Spot> spots, int number) implements Layer {
    private static final List<Marker> MARKERS = List.of(
            SeriesMarkers.CIRCLE,
            SeriesMarkers.SQUARE,
            SeriesMarkers.TRIANGLE_UP,
            SeriesMarkers.CROSS,
            SeriesMarkers.PLUS);

    @Override
    public boolean belongsToPrevious() {
        return true;
    }

    @Override
    public void draw(Axes axes, Color colour, boolean allBranches, Drawing drawing) {
        List<Trace.Spot> inside = spots.stream()
                .filter(spot -> spot.x() >= axes.from() && spot.x() <= axes.to())
                .toList();
        drawing.add(Trace.marks(label, colour, MARKERS.get(number % MARKERS.size()), inside));
    }
}
