package org.mimax.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;

/** A square table of shares, as shaded cells. */
final class TablePlot extends Plot<TablePlot> {
    /** The names take at most this share of the room, and are wrapped to it. */
    private static final double NAMES = 0.45;

    /** The smallest font of a name, as a share of the usual one. */
    private static final double SMALLEST = 0.55;

    private static final Color HIGH = new Color(0xB2182B);

    /** The cells, and the text around them. */
    record Parts(Rectangle2D box, List<Lettering> texts) {}

    /** The names from left to right, and from the bottom up. */
    private final List<String> across;

    private final List<String> upwards;
    private final double[][] values;

    /** Whether the values run from −1 to 1, and are no shares. */
    private final boolean signed;

    TablePlot(Frame frame, List<String> across, List<String> upwards, double[][] values, boolean signed) {
        super(frame);
        this.across = across;
        this.upwards = upwards;
        this.values = values;
        this.signed = signed;
    }

    @Override
    TablePlot in(Frame other) {
        return new TablePlot(other, across, upwards, values, signed);
    }

    Parts parts(Frame given) {
        Captions captions = new Captions(given, given.page());
        double gap = 0.3 * given.em();
        Rectangle2D room = Ink.grown(captions.room(), -gap);
        // Each row of a heat map has a name of its own, so its font shrinks before any is left out.
        double size = signed
                ? Math.max(
                        SMALLEST,
                        Math.min(1, (room.getHeight() / given.em() - 2) / upwards.size() / Lettering.LINE_HEIGHT))
                : 1;
        List<Lettering> rows = upwards.stream()
                .map(name -> Lettering.centred(name, given.font(size), (signed ? 1.3 : 1) * NAMES * room.getWidth()))
                .toList();
        double left = room.getX() + greatest(rows, Lettering::width) + gap;
        double width = (room.getMaxX() - left) / across.size();
        List<Lettering> level = wrapped(across, given, NAMES * room.getWidth());
        List<Lettering> columns = greatest(level, Lettering::width) + gap <= width
                ? level
                : wrapped(across, given, NAMES * room.getHeight()).stream()
                        .map(Lettering::turned)
                        .toList();
        Rectangle2D box = new Rectangle2D.Double(
                left,
                room.getY(),
                room.getMaxX() - left,
                room.getHeight() - greatest(columns, Lettering::height) - gap);
        if (Math.min(box.getWidth(), box.getHeight()) < Frame.LEAST_SIDE * given.em()) {
            throw given.tooSmall();
        }
        double height = box.getHeight() / upwards.size();
        List<Lettering> texts = new ArrayList<>(captions.around(box));
        // Where the cells are smaller than a name, only every so many have one.
        int everyColumn = (int) Math.ceil(Math.max(1, greatest(columns, Lettering::width) / width));
        for (int k = everyColumn / 2; k < across.size() - everyColumn / 2; k += everyColumn) {
            Lettering name = columns.get(k);
            texts.add(name.at(left + (k + 0.5) * width - name.width() / 2, box.getMaxY() + gap));
        }
        int everyRow = (int) Math.ceil(Math.max(1, greatest(rows, Lettering::height) / height));
        for (int k = everyRow / 2; k < upwards.size() - everyRow / 2; k += everyRow) {
            Lettering name = rows.get(k);
            texts.add(name.centredAt(left - gap - name.width() / 2, box.getMaxY() - (k + 0.5) * height));
        }
        return new Parts(box, texts);
    }

    private static List<Lettering> wrapped(List<String> names, Frame given, double width) {
        return names.stream()
                .map(name -> Lettering.centred(name, given.font(1), width))
                .toList();
    }

    private static double greatest(List<Lettering> texts, ToDoubleFunction<Lettering> size) {
        return texts.stream().mapToDouble(size).max().orElse(0);
    }

    @Override
    void paint(Graphics2D graphics, Frame given) {
        Parts parts = parts(given);
        Rectangle2D box = parts.box();
        double width = box.getWidth() / across.size();
        double height = box.getHeight() / upwards.size();
        double largest = signed
                ? 1
                : Arrays.stream(values).flatMapToDouble(Arrays::stream).max().orElse(0);
        for (int a = 0; a < across.size(); a++) {
            for (int b = 0; b < upwards.size(); b++) {
                Rectangle2D cell =
                        new Rectangle2D.Double(box.getX() + a * width, box.getMaxY() - (b + 1) * height, width, height);
                paintCell(graphics, given, cell, values[a][b], largest);
            }
        }
        parts.texts().forEach(text -> text.paint(graphics, Color.BLACK));
        graphics.setColor(Color.BLACK);
        graphics.setStroke(new BasicStroke(1));
        graphics.draw(box);
    }

    /** With its percentage, if that is not 0 and the largest one fits too. */
    private void paintCell(Graphics2D graphics, Frame given, Rectangle2D cell, double share, double largest) {
        double depth =
                signed ? Math.min(1, Math.abs(share)) : largest > 0 ? Math.sqrt(Math.max(0, share) / largest) : 0;
        IntUnaryOperator shade = channel -> (int) (255 - depth * (255 - channel));
        Color full = signed && share > 0 ? HIGH : Trace.colour(0);
        graphics.setColor(new Color(
                shade.applyAsInt(full.getRed()), shade.applyAsInt(full.getGreen()), shade.applyAsInt(full.getBlue())));
        graphics.fill(cell);
        if ((signed || share > 0)
                && cell.contains(number(signed ? -1 : largest, given, cell).box())) {
            number(share, given, cell).paint(graphics, depth > 0.55 ? Color.WHITE : Color.BLACK);
        }
    }

    private Lettering number(double share, Frame given, Rectangle2D cell) {
        return Lettering.of(
                        signed
                                ? String.format(Locale.ROOT, "%.1f", Math.rint(10 * share) / 10 + 0.0)
                                        .replace('-', '−')
                                : String.format(Locale.ROOT, "%.1f%%", 100 * share),
                        given.font(signed ? 0.8 : 1))
                .centredAt(cell.getCenterX(), cell.getCenterY());
    }

    @Override
    public String toString() {
        return "plot of a table of " + across.size() + " columns";
    }
}
