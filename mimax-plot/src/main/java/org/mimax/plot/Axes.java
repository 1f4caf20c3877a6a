package org.mimax.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.mimax.plot.Trace.Spot;

/** The part of a figure that XChart draws: the axes with their numbers, and the data. */
final class Axes {
    /** Below so many units of height, XChart spaces its ticks for a small font, whatever the font is. */
    private static final double SHORT = 170;

    /** The greatest font size that this spacing suits. */
    private static final double SMALL_FONT = 9;

    private final Drawing drawing;
    private final Frame frame;
    private final Rectangle2D room;

    /** From one end of each axis to the other. */
    private final Rectangle2D ends;

    /** The frame has both ends of both axes. */
    Axes(Drawing drawing, Frame frame, Rectangle2D room) {
        this.drawing = drawing;
        this.frame = frame;
        this.room = room;
        // XChart knows where its axes are only once it has painted them.
        XYChart empty = chart();
        paint(empty, new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics());
        ends = new Rectangle2D.Double();
        ends.setFrameFromDiagonal(
                room.getX() + empty.getScreenXFromChart(frame.across.from()),
                room.getY() + empty.getScreenYFromChart(frame.upwards.from()),
                room.getX() + empty.getScreenXFromChart(frame.across.to()),
                room.getY() + empty.getScreenYFromChart(frame.upwards.to()));
    }

    /** Whether they are large enough to be read. */
    boolean isReadable() {
        return Math.min(ends.getWidth(), ends.getHeight()) >= Frame.LEAST_SIDE * frame.em()
                && (frame.upwards.logarithmic() || frame.fontPoints <= SMALL_FONT || ends.getHeight() >= SHORT);
    }

    private double filledShare() {
        return drawing.areas().isEmpty() ? 0.95 : 1;
    }

    /** The rectangle that is drawn around the data. */
    Rectangle2D box() {
        double margin = (1 / filledShare() - 1) / 2;
        Rectangle2D box = new Rectangle2D.Double();
        box.setFrameFromCenter(
                ends.getCenterX(),
                ends.getCenterY(),
                ends.getX() - margin * ends.getWidth(),
                ends.getY() - margin * ends.getHeight());
        return box;
    }

    Point2D place(double x, double y) {
        return new Point2D.Double(
                ends.getX() + frame.across.share(x) * ends.getWidth(),
                ends.getMaxY() - frame.upwards.share(y) * ends.getHeight());
    }

    /** The line through some spots, broken where one cannot be shown. */
    Path2D path(List<Spot> spots) {
        Path2D path = new Path2D.Double();
        boolean broken = true;
        for (Spot spot : spots) {
            if (drawing.isVisible(spot)) {
                Point2D place = place(spot.x(), spot.y());
                if (broken) {
                    path.moveTo(place.getX(), place.getY());
                } else {
                    path.lineTo(place.getX(), place.getY());
                }
            }
            broken = !drawing.isVisible(spot);
        }
        return path;
    }

    void paint(Graphics2D whole) {
        XYChart chart = chart();
        for (Drawing.Area area : drawing.areas()) {
            for (List<Spot> outline : area.outlines()) {
                XYSeries series = series(chart, outline);
                series.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.PolygonArea)
                        .setFillColor(area.colour());
                series.setMarker(SeriesMarkers.NONE).setLineStyle(SeriesLines.NONE);
            }
        }
        // XChart takes no empty series, and breaks a line at NaN.
        Spot gap = new Spot(frame.across.from(), Double.NaN);
        for (Trace trace : drawing.traces()) {
            if (!trace.isDashed() && !trace.spots().isEmpty()) {
                XYSeries series = series(
                        chart,
                        trace.spots().stream()
                                .map(spot -> drawing.isVisible(spot) ? spot : gap)
                                .toList());
                series.setLineColor(trace.colour()).setLineStyle(trace.stroke());
                series.setMarkerColor(trace.colour()).setMarker(trace.marker());
            }
        }
        paint(chart, (Graphics2D) whole.create());
        // XChart starts its dashes anew at every point, which makes a dense line look solid.
        Graphics2D graphics = (Graphics2D) whole.create();
        graphics.clip(ends);
        for (Trace trace : drawing.traces()) {
            if (trace.isDashed()) {
                graphics.setColor(trace.colour());
                graphics.setStroke(trace.stroke());
                graphics.draw(path(trace.spots()));
            }
        }
        graphics.dispose();
    }

    private void paint(XYChart chart, Graphics2D graphics) {
        // So that the numbers are equally wide at every scale, and the axes lie where they were measured.
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.translate(room.getX(), room.getY());
        chart.paint(graphics, chart.getWidth(), chart.getHeight());
        graphics.dispose();
    }

    private XYSeries series(XYChart chart, List<Spot> spots) {
        double[] bars = spots.stream()
                .mapToDouble(spot -> Double.isNaN(spot.y()) ? 0 : drawing.bar(spot))
                .toArray();
        return chart.addSeries(
                "series " + chart.getSeriesCollection().size(),
                spots.stream().mapToDouble(Spot::x).toArray(),
                spots.stream().mapToDouble(Spot::y).toArray(),
                Arrays.stream(bars).anyMatch(bar -> bar > 0) ? bars : null);
    }

    /** Without data. */
    private XYChart chart() {
        XYChart chart = new XYChart((int) room.getWidth(), (int) room.getHeight());
        style(chart.getStyler());
        scale(chart.getStyler());
        // XChart would put its ticks on the data if that is evenly spaced, however odd the numbers. These unseen spots
        // are not.
        List<Spot> unseen = Stream.of(0.31416, 0.43429, 0.86603)
                .map(share -> new Spot(frame.across.at(share), frame.upwards.at(share)))
                .toList();
        series(chart, unseen).setMarker(SeriesMarkers.NONE).setLineStyle(SeriesLines.NONE);
        return chart;
    }

    private void style(XYStyler styler) {
        styler.setChartBackgroundColor(Color.WHITE)
                .setChartFontColor(Color.BLACK)
                .setChartPadding((int) (0.45 * frame.em()));
        styler.setChartTitleVisible(false).setLegendVisible(false);
        styler.setAxisTitlesVisible(false).setAxisTickLabelsFont(frame.font(1)).setAxisTicksLineVisible(false);
        styler.setPlotBorderColor(Color.BLACK).setLocale(Locale.ROOT);
        styler.setPlotGridLinesColor(new Color(0xE8E8E8)).setPlotGridLinesStroke(Trace.THIN);
        styler.setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right);
        styler.setPlotContentSize(filledShare()).setMarkerSize(drawing.markerSize());
        styler.setErrorBarsColorSeriesColor(true);
    }

    private void scale(XYStyler styler) {
        double em = frame.em();
        styler.setXAxisMin(frame.across.from()).setXAxisMax(frame.across.to());
        styler.setYAxisMin(frame.upwards.from()).setYAxisMax(frame.upwards.to());
        styler.setXAxisLogarithmic(frame.across.logarithmic()).setYAxisLogarithmic(frame.upwards.logarithmic());
        // The numbers of the other axis take about so many font sizes of the room.
        double width = room.getWidth() - 4 * em;
        double height = room.getHeight() - 2.5 * em;
        // XChart draws no axis, across or upwards, that is shorter than the spacing across.
        double shorter = Math.min(width, height);
        styler.setXAxisTickMarkSpacingHint((int) Math.max(em, Math.min(5.5 * em, Math.min(width / 4, shorter / 2))));
        styler.setYAxisTickMarkSpacingHint((int) Math.max(2.2 * em, Math.min(4 * em, height / 5)));
        TickLabels across = new TickLabels(frame.across, width / (3.5 * em));
        TickLabels upwards = new TickLabels(frame.upwards, height / (1.6 * em));
        styler.setXAxisTickLabelsFormattingFunction(frame.countsAcross ? across::ofWhole : across::of)
                .setXAxisLogarithmicDecadeOnly(across.decadesOnly());
        styler.setYAxisTickLabelsFormattingFunction(upwards::of).setYAxisLogarithmicDecadeOnly(upwards.decadesOnly());
        styler.setPlotGridVerticalLinesVisible(!across.isCrowded())
                .setPlotGridHorizontalLinesVisible(!upwards.isCrowded());
    }
}
