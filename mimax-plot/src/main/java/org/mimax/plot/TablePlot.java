package org.mimax.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.knowm.xchart.HeatMapChart;

/** A square table of shares, as shaded cells. */
final class TablePlot extends Plot<TablePlot> {
    /** In a larger table the cells have no room for their numbers. */
    private static final int MOST_WITH_NUMBERS = 6;

    private final List<String> names;
    private final double[][] shares;

    TablePlot(Frame frame, List<String> names, double[][] shares) {
        super(frame);
        this.names = names;
        this.shares = shares;
    }

    @Override
    TablePlot in(Frame other) {
        return new TablePlot(other, names, shares);
    }

    @Override
    void paint(Graphics2D graphics, Frame given) {
        HeatMapChart chart = new HeatMapChart((int) given.width, (int) given.height);
        chart.setTitle(given.title);
        chart.setXAxisTitle(given.across.label());
        chart.setYAxisTitle(given.upwards.label());
        HouseStyle.apply(chart.getStyler(), given);
        boolean numbers = names.size() <= MOST_WITH_NUMBERS;
        chart.getStyler().setRangeColors(new Color[] {Color.WHITE, numbers ? new Color(0x6699CC) : Trace.colour(0)}).setMin(0);
        chart.getStyler().setShowValue(numbers).setValueFont(given.font(1)).setHeatMapValueDecimalPattern("0.0%");
        chart.getStyler().setPlotGridLinesVisible(false).setPlotContentSize(1).setLegendVisible(!numbers && !given.legend.equals(Optional.of(Legend.NONE)));
        List<Number[]> cells = IntStream.range(0, names.size() * names.size())
                .mapToObj(k -> new Number[] {k / names.size(), k % names.size(), shares[k / names.size()][k % names.size()]}).toList();
        chart.addSeries("shares", names, names, cells);
        chart.paint(graphics, chart.getWidth(), chart.getHeight());
    }

    @Override
    public String toString() {
        return "plot of a table of " + names.size() + " classes";
    }
}
