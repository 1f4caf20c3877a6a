package org.mimax.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.mimax.plot.Trace.Spot;

/** Collects traces, and turns them into a chart. */
final class Drawing {
    /** Breaks a label into lines of up to 28 characters, since XChart would cut a long one short. */
    private static final Pattern LEGEND_LINE = Pattern.compile("(.{1,28})(?: +|$)|(.{28})");

    /** A figure narrower than so many times its font size has no room for a legend beside its axes. */
    private static final double NARROW = 90;

    /** With more points than this, they are a cloud, and get small markers. */
    private static final int CLOUD = 150;

    /** A shaded polygon, with its name written inside it if it has room. */
    record Area(String name, Color colour, List<Spot> outline, Optional<Spot> namePlace) {}

    final Frame frame;
    private final List<Trace> traces = new ArrayList<>();
    private final Map<String, Trace> keys = new TreeMap<>();
    private final List<Area> areas = new ArrayList<>();
    private int seriesCount;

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

    private boolean isVisible(Spot spot) {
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

    private double bar(Spot spot) {
        return frame.upwards.logarithmic() ? Math.min(spot.bar(), 0.99 * spot.y()) : spot.bar();
    }

    void paint(Graphics2D graphics) {
        Frame fitted = fitted();
        XYChart chart = new XYChart((int) frame.width, (int) frame.height);
        chart.setTitle(frame.title);
        chart.setXAxisTitle(frame.across.label());
        chart.setYAxisTitle(frame.upwards.label());
        style(chart.getStyler(), fitted);
        for (Area area : areas) {
            XYSeries series = series(chart, "", area.outline());
            series.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.PolygonArea)
                    .setFillColor(area.colour());
            series.setMarker(SeriesMarkers.NONE).setLineStyle(SeriesLines.NONE);
        }
        List<Trace> dashed = new ArrayList<>();
        for (Trace trace : traces()) {
            // XChart takes no empty series, and breaks a line at NaN.
            Spot gap = new Spot(fitted.across.from(), Double.NaN);
            List<Spot> spots = trace.spots().stream()
                    .map(spot -> isVisible(spot) ? spot : gap)
                    .toList();
            if (trace.isDashed()) {
                dashed.add(Trace.line("", trace.colour(), trace.stroke(), spots));
            }
            XYSeries series = series(chart, trace.label(), spots.isEmpty() || trace.isDashed() ? List.of(gap) : spots);
            series.setLineColor(trace.colour()).setLineStyle(trace.stroke());
            series.setMarkerColor(trace.colour()).setMarker(trace.marker());
        }
        // XChart would put its ticks on the data if that is evenly spaced, however odd the numbers. These unseen spots
        // are not.
        series(
                        chart,
                        "",
                        Stream.of(0.31416, 0.43429, 0.86603)
                                .map(share -> new Spot(fitted.across.at(share), fitted.upwards.at(share)))
                                .toList())
                .setMarker(SeriesMarkers.NONE)
                .setLineStyle(SeriesLines.NONE);
        chart.addAnnotation(new Overlay(chart, fitted, dashed, areas));
        chart.paint(graphics, chart.getWidth(), chart.getHeight());
    }

    private XYSeries series(XYChart chart, String label, List<Spot> spots) {
        double[] bars = spots.stream()
                .mapToDouble(spot -> Double.isNaN(spot.y()) ? 0 : bar(spot))
                .toArray();
        XYSeries series = chart.addSeries(
                "series " + seriesCount++,
                spots.stream().mapToDouble(Spot::x).toArray(),
                spots.stream().mapToDouble(Spot::y).toArray(),
                Arrays.stream(bars).anyMatch(bar -> bar > 0) ? bars : null);
        series.setShowInLegend(!label.isBlank());
        if (!label.isBlank()) {
            series.setLabel(LEGEND_LINE.matcher(label).replaceAll("$1$2\n").strip());
        }
        return series;
    }

    private void style(XYStyler styler, Frame fitted) {
        HouseStyle.apply(styler, frame);
        long marks = traces.stream()
                .filter(trace -> trace.stroke().equals(SeriesLines.NONE))
                .mapToLong(trace -> trace.spots().size())
                .sum();
        styler.setPlotContentSize(areas.isEmpty() ? 0.95 : 1).setMarkerSize(marks > CLOUD ? 5 : 8);
        styler.setErrorBarsColorSeriesColor(true)
                .setXAxisMin(fitted.across.from())
                .setXAxisMax(fitted.across.to());
        styler.setYAxisMin(fitted.upwards.from()).setYAxisMax(fitted.upwards.to());
        styler.setXAxisLogarithmic(frame.across.logarithmic()).setYAxisLogarithmic(frame.upwards.logarithmic());
        Legend legend = frame.legend.orElseGet(
                () -> frame.width >= NARROW * frame.fontPoints ? Legend.RIGHT : emptiestCorner(fitted));
        // The axes get about so many font sizes of the figure, and a label needs some seven across and four upwards.
        TickLabels across = new TickLabels(
                fitted.across, frame.width * (legend == Legend.RIGHT ? 0.6 : 0.8) / (7 * frame.fontPoints));
        TickLabels upwards = new TickLabels(fitted.upwards, frame.height * 0.75 / (4 * frame.fontPoints));
        styler.setXAxisTickLabelsFormattingFunction(across::of).setXAxisLogarithmicDecadeOnly(across.decadesOnly());
        styler.setYAxisTickLabelsFormattingFunction(upwards::of).setYAxisLogarithmicDecadeOnly(upwards.decadesOnly());
        styler.setPlotGridVerticalLinesVisible(!across.isCrowded())
                .setPlotGridHorizontalLinesVisible(!upwards.isCrowded());
        styler.setLegendVisible(legend != Legend.NONE
                && traces().stream().anyMatch(trace -> !trace.label().isBlank()));
        styler.setLegendPosition(
                switch (legend) {
                    case RIGHT, NONE -> Styler.LegendPosition.OutsideE;
                    case BELOW -> Styler.LegendPosition.OutsideS;
                    case TOP_LEFT -> Styler.LegendPosition.InsideNW;
                    case TOP_RIGHT -> Styler.LegendPosition.InsideNE;
                    case BOTTOM_LEFT -> Styler.LegendPosition.InsideSW;
                    case BOTTOM_RIGHT -> Styler.LegendPosition.InsideSE;
                });
        int letters = traces().stream()
                .mapToInt(trace -> trace.label().isBlank() ? 0 : trace.label().length() + 7)
                .sum();
        styler.setLegendLayout(
                legend == Legend.BELOW && 1.1 * letters * frame.fontPoints < frame.width
                        ? Styler.LegendLayout.Horizontal
                        : Styler.LegendLayout.Vertical);
    }

    /** The corner that is furthest from all data. */
    private Legend emptiestCorner(Frame fitted) {
        List<Spot> spots = visible();
        ToDoubleFunction<Legend> room = corner -> spots.stream()
                .mapToDouble(spot -> Math.max(
                        Math.abs(fitted.across.share(spot.x()) - (corner.name().endsWith("LEFT") ? 0 : 1)),
                        Math.abs(fitted.upwards.share(spot.y()) - (corner.name().startsWith("TOP") ? 1 : 0))))
                .min()
                .orElse(0);
        return Stream.of(Legend.TOP_RIGHT, Legend.BOTTOM_LEFT, Legend.TOP_LEFT, Legend.BOTTOM_RIGHT)
                .max(Comparator.comparingDouble(room))
                .orElseThrow();
    }
}
