package org.mimax.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;

/** A square table of shares, as shaded cells. */
final class TablePlot extends Plot<TablePlot> {
    private static final int LONGEST_NAME = 10;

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
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setFont(given.font(1));
        double line = 1.5 * given.font(1).getSize2D();
        List<String> labels = names.stream()
                .map(name -> name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME - 1) + "…" : name)
                .toList();
        double widest = labels.stream()
                .mapToInt(graphics.getFontMetrics()::stringWidth)
                .max()
                .orElse(0);
        double left = 2 * line + widest;
        Rectangle2D box = new Rectangle2D.Double(left, 2 * line, given.width - left - line, given.height - 5 * line);
        double width = box.getWidth() / names.size();
        double height = box.getHeight() / names.size();
        double largest =
                Arrays.stream(shares).flatMapToDouble(Arrays::stream).max().orElse(0);
        for (int a = 0; a < names.size(); a++) {
            for (int b = 0; b < names.size(); b++) {
                Rectangle2D cell =
                        new Rectangle2D.Double(left + a * width, box.getMaxY() - (b + 1) * height, width, height);
                paintCell(graphics, cell, shares[a][b], largest);
            }
            graphics.setColor(Color.BLACK);
            if (a % (int) Math.ceil((widest + line / 3) / width) == 0) {
                write(graphics, labels.get(a), left + (a + 0.5) * width, box.getMaxY() + 0.6 * line);
            }
            if (a % (int) Math.ceil(0.7 * line / height) == 0) {
                write(
                        graphics,
                        labels.get(a),
                        left - line / 4 - graphics.getFontMetrics().stringWidth(labels.get(a)) / 2.0,
                        box.getMaxY() - (a + 0.5) * height);
            }
        }
        graphics.setStroke(new BasicStroke(1));
        graphics.draw(box);
        graphics.setFont(given.font(1.15));
        write(graphics, given.title, box.getCenterX(), 1.3 * line);
        write(graphics, given.across.label(), box.getCenterX(), box.getMaxY() + 1.9 * line);
        Graphics2D turned = (Graphics2D) graphics.create();
        turned.rotate(-Math.PI / 2, line, box.getCenterY());
        write(turned, given.upwards.label(), line, box.getCenterY());
        turned.dispose();
    }

    /** With its percentage, where that fits and is not 0. */
    private static void paintCell(Graphics2D graphics, Rectangle2D cell, double share, double largest) {
        double depth = largest > 0 ? Math.sqrt(Math.max(0, share) / largest) : 0;
        IntUnaryOperator shade = channel -> (int) (255 - depth * (255 - channel));
        Color full = Trace.colour(0);
        graphics.setColor(new Color(
                shade.applyAsInt(full.getRed()), shade.applyAsInt(full.getGreen()), shade.applyAsInt(full.getBlue())));
        graphics.fill(cell);
        String text = String.format(Locale.ROOT, "%.1f%%", 100 * share);
        if (share > 0
                && graphics.getFontMetrics().stringWidth(text) < cell.getWidth()
                && graphics.getFont().getSize2D() < cell.getHeight()) {
            graphics.setColor(depth > 0.55 ? Color.WHITE : Color.BLACK);
            write(graphics, text, cell.getCenterX(), cell.getCenterY());
        }
    }

    private static void write(Graphics2D graphics, String text, double x, double y) {
        graphics.drawString(
                text,
                (float) x - graphics.getFontMetrics().stringWidth(text) / 2f,
                (float) y + graphics.getFont().getSize2D() * 0.36f);
    }

    @Override
    public String toString() {
        return "plot of a table of " + names.size() + " classes";
    }
}
