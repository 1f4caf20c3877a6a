package org.mimax.plot;

import java.awt.Color;
import java.awt.Font;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.mimax.plot.Trace.Spot;

/** Collects traces, and turns them into a chart in the house style. */
final class Drawing {
    private static final int WIDTH = 720;
    private static final int HEIGHT = 480;

    /** A legend with labels longer than this goes below the axes, and otherwise beside them. */
    private static final int SHORT_LABEL = 28;

    private static final int LEGEND_ROW = 24;
    private static final int LEGEND_WIDTH = 150;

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
        List<String> labels = traces().stream()
                .map(Trace::label)
                .filter(label -> !label.isEmpty())
                .toList();
        boolean below = labels.stream().anyMatch(label -> label.length() > SHORT_LABEL);
        XYChart chart = below
                ? new XYChart(WIDTH, HEIGHT + LEGEND_ROW * labels.size())
                : new XYChart(WIDTH + LEGEND_WIDTH, HEIGHT);
        chart.setTitle(axes.title());
        chart.setXAxisTitle(axes.xLabel());
        chart.setYAxisTitle(axes.yLabel());
        style(chart.getStyler());
        chart.getStyler().setLegendPosition(below ? Styler.LegendPosition.OutsideS : Styler.LegendPosition.OutsideE);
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
        series.setLineColor(trace.colour()).setLineStyle(trace.stroke());
        series.setMarkerColor(trace.colour()).setMarker(trace.marker());
        series.setShowInLegend(!trace.label().isEmpty()).setLabel(trace.label().isEmpty() ? name : trace.label());
    }

    private void style(XYStyler styler) {
        Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 14);
        styler.setChartBackgroundColor(Color.WHITE)
                .setChartFontColor(Color.BLACK)
                .setChartPadding(14);
        styler.setChartTitleFont(font.deriveFont(16f))
                .setChartTitleVisible(!axes.title().isEmpty());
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
        styler.setXAxisTickLabelsFormattingFunction(Drawing::tickLabel)
                .setYAxisTickLabelsFormattingFunction(Drawing::tickLabel);
    }

    private static String tickLabel(double value) {
        BigDecimal rounded = new BigDecimal(value).round(new MathContext(8)).stripTrailingZeros();
        boolean moderate = value == 0 || (Math.abs(value) >= 0.999e-3 && Math.abs(value) < 1e5);
        return moderate
                ? rounded.toPlainString()
                : String.format(Locale.ROOT, "%." + (rounded.precision() - 1) + "e", rounded);
    }
}
