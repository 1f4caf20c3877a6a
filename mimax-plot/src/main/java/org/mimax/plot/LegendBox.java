package org.mimax.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** A legend and its place. Its labels are wrapped, never cut short. */
record LegendBox(List<Entry> entries, Rectangle2D box, double em) {
    /** In font sizes: the length of a sample, the space after it, that between entries, and that around all. */
    private static final double SAMPLE = 1.7;

    private static final double AFTER_SAMPLE = 0.4;
    private static final double BETWEEN = 0.9;
    private static final double PADDING = 0.25;

    /** What a label stands for: its sample paints itself into a rectangle. */
    record Key(String label, BiConsumer<Graphics2D, Rectangle2D> sample) {
        static Key of(Trace trace, int markerSize) {
            return new Key(trace.label(), (graphics, place) -> {
                graphics.setColor(trace.colour());
                if (trace.isLine()) {
                    graphics.setStroke(trace.stroke());
                    graphics.draw(
                            new Line2D.Double(place.getX(), place.getCenterY(), place.getMaxX(), place.getCenterY()));
                }
                trace.marker().paint(graphics, place.getCenterX(), place.getCenterY(), markerSize);
            });
        }

        static Key of(Drawing.Area area) {
            return new Key(area.name(), (graphics, place) -> {
                graphics.setColor(area.colour());
                graphics.fill(place);
                graphics.setColor(Trace.NEUTRAL);
                graphics.setStroke(Trace.THIN);
                graphics.draw(place);
            });
        }
    }

    /** The label is placed from the legend's corner. */
    record Entry(Key key, Lettering label) {}

    /** One entry under the other. */
    static LegendBox column(List<Key> keys, Frame frame, double width) {
        return filled(entries(keys, frame, width), frame.em(), 0, 0);
    }

    /** In one row if that fits, and otherwise in columns, of which a long entry takes several. */
    static LegendBox rows(List<Key> keys, Frame frame, double width) {
        double em = frame.em();
        List<Entry> entries = entries(keys, frame, width);
        double room = width + (BETWEEN - 2 * PADDING) * em;
        double all = 0;
        double column = 0;
        for (Entry entry : entries) {
            double length = length(entry, em);
            all += length;
            column = length <= room / 2 ? Math.max(column, length) : column;
        }
        return all <= room ? filled(entries, em, Double.POSITIVE_INFINITY, 0) : filled(entries, em, room, column);
    }

    private static List<Entry> entries(List<Key> keys, Frame frame, double width) {
        double room = width - (SAMPLE + AFTER_SAMPLE + 2 * PADDING) * frame.em();
        return keys.stream()
                .map(key -> new Entry(key, Lettering.flushLeft(key.label(), frame.font(1), room)))
                .toList();
    }

    private static double length(Entry entry, double em) {
        return (SAMPLE + AFTER_SAMPLE + BETWEEN) * em + entry.label().width();
    }

    /** Fills rows of some length, in which each entry starts at a multiple of the tab, unless that is 0. */
    private static LegendBox filled(List<Entry> entries, double em, double rowLength, double tab) {
        List<Entry> placed = new ArrayList<>();
        double x = 0;
        double y = PADDING * em;
        double right = 0;
        double bottom = y;
        for (Entry entry : entries) {
            if (x + length(entry, em) > rowLength) {
                x = 0;
                y = bottom;
            }
            Lettering label = entry.label().at(x + (PADDING + SAMPLE + AFTER_SAMPLE) * em, y);
            placed.add(new Entry(entry.key(), label));
            right = Math.max(right, label.box().getMaxX());
            bottom = Math.max(bottom, label.box().getMaxY());
            x += tab > 0 ? Math.ceil(length(entry, em) / tab) * tab : length(entry, em);
        }
        return new LegendBox(placed, new Rectangle2D.Double(0, 0, right + PADDING * em, bottom + PADDING * em), em);
    }

    /** Placed in a room: at shares of 0 against its left side and its top, at shares of 1 against the others. */
    LegendBox in(Rectangle2D room, double across, double down) {
        return new LegendBox(
                entries,
                new Rectangle2D.Double(
                        room.getX() + across * (room.getWidth() - box.getWidth()),
                        room.getY() + down * (room.getHeight() - box.getHeight()),
                        box.getWidth(),
                        box.getHeight()),
                em);
    }

    void paint(Graphics2D whole) {
        Graphics2D graphics = (Graphics2D) whole.create();
        graphics.setColor(Color.WHITE);
        graphics.fill(box);
        graphics.translate(box.getX(), box.getY());
        for (Entry entry : entries) {
            Rectangle2D label = entry.label().box();
            Rectangle2D place = new Rectangle2D.Double(
                    label.getX() - (SAMPLE + AFTER_SAMPLE) * em, label.getY() + 0.2 * em, SAMPLE * em, 0.8 * em);
            entry.key().sample().accept(graphics, place);
            entry.label().paint(graphics, Color.BLACK);
        }
        graphics.dispose();
    }
}
