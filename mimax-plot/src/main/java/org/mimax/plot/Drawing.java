package org.mimax.plot;

import java.awt.Color;
import java.awt.Font;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler.TextAlignment;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.mimax.plot.Trace.Spot;

/** Collects traces, and turns them into a chart in the house style. */
final class Drawing {
    private static final int WIDTH = 880;
    private static final int HEIGHT = 480;

    /** Breaks a label into lines of up to 28 characters, since XChart would cut a long one short. */
    private static final Pattern LEGEND_LINE = Pattern.compile("(.{1,28})(?: +|$)|(.{28})");

    private final Axes axes;
    private final List<Trace> traces = new ArrayList<>();
    private final Map<String, Trace> keys = new TreeMap<>();

    Drawing(Axes axes) {
        this.axes = axes;
    }

    void add(Trace trace) {
        traces.add(trace);
    }

    /** Adds a trace, and explains its style once in the legend. */
    void addWithKey(String meaning, Trace trace) {
        traces.add(trace);
        keys.putIfAbsent(meaning, trace.asKey(meaning));
    }

    List<Trace> traces() {
        return Stream.concat(traces.stream(), keys.values().stream()).toList();
    }

    XYChart chart() {
        if (traces.stream().allMatch(trace -> visible(trace).isEmpty())) {
            throw new IllegalArgumentException("there is nothing to draw on these axes");
        }
        XYChart chart = new XYChart(WIDTH, HEIGHT);
        chart.setTitle(axes.title());
        chart.setXAxisTitle(axes.xLabel());
        chart.setYAxisTitle(axes.yLabel());
        style(chart.getStyler());

        List<Trace> all = traces();
        for (int i = 0; i < all.size(); i++) {
            addSeries(chart, "trace " + i, all.get(i));
        }
        return chart;
    }

    private List<Spot> visible(Trace trace) {
        return trace.spots().stream()
                .filter(spot -> Double.isFinite(spot.y()) && (!axes.logY() || spot.y() > 0))
                .toList();
    }

    private void addSeries(XYChart chart, String name, Trace trace) {
        List<Spot> spots = visible(trace);
        boolean dashed = !spots.isEmpty() && trace.isDashed();
        if (dashed) {
            chart.addAnnotation(new DashedLine(chart, trace, spots));
        }
        // XChart takes no empty series, and skips NaN.
        spots = spots.isEmpty() ? List.of(new Spot(axes.from(), Double.NaN)) : spots;
        double[] bars = spots.stream()
                .mapToDouble(spot -> axes.logY() ? Math.min(spot.bar(), 0.99 * spot.y()) : spot.bar())
                .toArray();
        XYSeries series = chart.addSeries(
                name,
                spots.stream().mapToDouble(Spot::x).toArray(),
                spots.stream().mapToDouble(Spot::y).toArray(),
                Arrays.stream(bars).anyMatch(bar -> bar > 0) ? bars : null);
        series.setLineColor(trace.colour()).setLineStyle(dashed ? SeriesLines.NONE : trace.stroke());
        series.setMarkerColor(trace.colour()).setMarker(trace.marker());
        series.setShowInLegend(!trace.label().isEmpty())
                .setLabel(
                        trace.label().isEmpty()
                                ? name
                                : LEGEND_LINE
                                        .matcher(trace.label())
                                        .replaceAll("$1$2\n")
                                        .strip());
    }

    private void style(XYStyler styler) {
        Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 14);
        styler.setChartBackgroundColor(Color.WHITE)
                .setChartFontColor(Color.BLACK)
                .setChartPadding(14);
        styler.setChartTitleFont(font.deriveFont(16f))
                .setChartTitleVisible(!axes.title().isEmpty());
        styler.setLegendPosition(Styler.LegendPosition.OutsideE).setChartTitlePadding(10);
        styler.setLegendFont(font).setLegendBorderColor(Color.WHITE).setLegendSeriesLineLength(30);
        styler.setPlotBorderColor(Color.BLACK)
                .setPlotContentSize(0.95)
                .setMarkerSize(8)
                .setLocale(Locale.ROOT);
        styler.setAxisTitleFont(font.deriveFont(16f))
                .setAxisTickLabelsFont(font)
                .setAxisTicksLineVisible(false);
        styler.setPlotGridLinesColor(new Color(0xE8E8E8)).setPlotGridLinesStroke(Trace.THIN);
        styler.setErrorBarsColorSeriesColor(true).setXAxisMin(axes.from()).setXAxisMax(axes.to());
        styler.setXAxisLogarithmic(axes.logX()).setYAxisLogarithmic(axes.logY());
        styler.setXAxisTickMarkSpacingHint(80).setYAxisTickMarkSpacingHint(60);
        styler.setYAxisLabelAlignment(TextAlignment.Right);

        DoubleSummaryStatistics heights = traces.stream()
                .flatMap(trace -> visible(trace).stream())
                .mapToDouble(Spot::y)
                .summaryStatistics();
        TickLabels across = new TickLabels(axes.logX(), axes.to() / axes.from());
        TickLabels upwards = new TickLabels(axes.logY(), heights.getMax() / heights.getMin());
        styler.setXAxisTickLabelsFormattingFunction(across::of).setXAxisLogarithmicDecadeOnly(across.decadesOnly());
        styler.setYAxisTickLabelsFormattingFunction(upwards::of).setYAxisLogarithmicDecadeOnly(upwards.decadesOnly());
        if (!axes.logY()) {
            styler.setYAxisMin(0.0);
        }
    }
}
