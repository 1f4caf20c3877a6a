package org.mimax.plot;

import java.awt.Color;
import java.util.Locale;
import org.knowm.xchart.style.AxesChartStyler;

/** What all charts look like. */
final class HouseStyle {
    private HouseStyle() {}

    static void apply(AxesChartStyler styler, Frame frame) {
        styler.setChartBackgroundColor(Color.WHITE)
                .setChartFontColor(Color.BLACK)
                .setChartPadding((int) (frame.fontPoints * 1.6));
        styler.setChartTitleFont(frame.font(1.15))
                .setChartTitleVisible(!frame.title.isEmpty())
                .setChartTitlePadding(8);
        styler.setLegendFont(frame.font(1))
                .setLegendBorderColor(Color.WHITE)
                .setLegendSeriesLineLength(26)
                .setLegendPadding(6);
        styler.setPlotBorderColor(Color.BLACK).setLocale(Locale.ROOT);
        styler.setAxisTitleFont(frame.font(1.15))
                .setAxisTickLabelsFont(frame.font(1))
                .setAxisTicksLineVisible(false);
        styler.setPlotGridLinesColor(new Color(0xE8E8E8)).setPlotGridLinesStroke(Trace.THIN);
        styler.setXAxisTickMarkSpacingHint((int) (11 * frame.fontPoints))
                .setYAxisTickMarkSpacingHint((int) (8 * frame.fontPoints));
        styler.setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right);
    }
}
