package org.mimax.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.mimax.plot.Trace.Spot;

/** Collects the traces and areas of one pair of axes. */
final class Drawing {
    /** With more points than this, they are a cloud, and get small markers. */
    private static final int CLOUD = 150;

    /** Shaded polygons with one name. */
    record Area(String name, Color colour, List<List<Spot>> outlines) {}

    final Frame frame;
    private final List<Trace> traces = new ArrayList<>();
    private final Map<String, Trace> keys = new TreeMap<>();
    private final List<Area> areas = new ArrayList<>();

    /** Texts that stand on the data, each at its place. */
    final List<Map.Entry<String, Spot>> notes = new ArrayList<>();

    Drawing(Frame frame) {
        this.frame = frame;
    }

    void add(Trace trace) {
        traces.add(trace);
    }

    void add(Area area) {
        areas.add(area);
    }

    /** Adds a trace, and explains its style once in the legend. */
    void addWithKey(String meaning, Trace trace) {
        traces.add(trace);
        keys.putIfAbsent(meaning, trace.asKey(meaning));
    }

    List<Trace> traces() {
        return Stream.concat(traces.stream(), keys.values().stream()).toList();
    }

    List<Area> areas() {
        return areas;
    }

    int markerSize() {
        return traces.stream()
                                .filter(trace -> !trace.isLine())
                                .mapToInt(trace -> trace.spots().size())
                                .sum()
                        > CLOUD
                ? 5
                : 8;
    }

    boolean isVisible(Spot spot) {
        return Double.isFinite(spot.x())
                && Double.isFinite(spot.y())
                && (!frame.across.logarithmic() || spot.x() > 0)
                && (!frame.upwards.logarithmic() || spot.y() > 0);
    }

    private List<Spot> visible() {
        return traces.stream()
                .flatMap(trace -> trace.spots().stream())
                .filter(this::isVisible)
                .toList();
    }

    /** The frame with both ends of both axes. */
    Frame fitted() {
        if (visible().isEmpty()) {
            throw new IllegalArgumentException("there is nothing to draw on these axes");
        }
        Frame fitted = frame.copy();
        fitted.across = fitted(frame.across, visible().stream().mapToDouble(Spot::x));
        fitted.upwards = fitted(
                frame.upwards,
                visible().stream()
                        .flatMapToDouble(spot -> DoubleStream.of(spot.y() - bar(spot), spot.y() + bar(spot))));
        return fitted;
    }

    private static Frame.Scale fitted(Frame.Scale scale, DoubleStream values) {
        DoubleSummaryStatistics data = values.summaryStatistics();
        double from = Double.isNaN(scale.from()) ? data.getMin() : scale.from();
        double to = Double.isNaN(scale.to()) ? data.getMax() : scale.to();
        double room = from == 0 ? 1 : Math.abs(from) / 2;
        return to > from
                ? scale.between(from, to)
                : scale.between(Double.isNaN(scale.from()) ? from - room : from, from + room);
    }

    /** The half length of an error bar, which must not reach 0 on a logarithmic axis. */
    double bar(Spot spot) {
        return frame.upwards.logarithmic() ? Math.min(spot.bar(), 0.99 * spot.y()) : spot.bar();
    }

    void paint(Graphics2D graphics) {
        FigureLayout.of(this).paint(graphics);
    }
}
