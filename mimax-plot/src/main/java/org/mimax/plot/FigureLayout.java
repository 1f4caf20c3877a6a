package org.mimax.plot;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where all the parts of a drawing go, so that no text is cut and none covers data.
 *
 * @param names those of the areas that have room for them
 * @param nameless the other areas that show, which need a key
 */
record FigureLayout(
        Axes axes,
        List<Lettering> captions,
        Optional<LegendBox> legend,
        List<Lettering> notes,
        List<Lettering> names,
        List<Drawing.Area> nameless) {
    /** A figure of so many font sizes or more across has its legend on the right by default. */
    private static final double WIDE = 45;

    /** A legend on the right takes at most this share of the width. */
    private static final double SIDE = 0.4;

    /** A white edge keeps a note readable on the data. */
    private static final BasicStroke HALO = new BasicStroke(4, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);

    private static final List<Legend> CORNERS =
            List.of(Legend.TOP_RIGHT, Legend.TOP_LEFT, Legend.BOTTOM_LEFT, Legend.BOTTOM_RIGHT);

    static FigureLayout of(Drawing drawing) {
        Frame frame = drawing.fitted();
        return frame.legend
                .map(place -> keyed(drawing, frame, place))
                .orElseGet(() -> unplaced(drawing, frame))
                .orElseThrow(frame::tooSmall);
    }

    private static Optional<FigureLayout> unplaced(Drawing drawing, Frame frame) {
        Optional<FigureLayout> wide =
                frame.width >= WIDE * frame.em() ? keyed(drawing, frame, Legend.RIGHT) : Optional.empty();
        return wide.or(() -> CORNERS.stream()
                        .flatMap(corner -> keyed(drawing, frame, corner).stream())
                        .filter(layout -> layout.legend.stream()
                                .allMatch(legend -> new Ink(drawing, layout.axes).isFree(legend.box())))
                        .min(Comparator.comparingInt(layout -> layout.nameless.size())))
                .or(() -> Stream.of(Legend.BELOW, Legend.RIGHT)
                        .flatMap(side -> keyed(drawing, frame, side).stream())
                        .max(Comparator.comparingDouble(layout ->
                                layout.axes.box().getWidth() * layout.axes.box().getHeight())));
    }

    /** A key makes the legend larger, which may leave another area without room for its name. */
    private static Optional<FigureLayout> keyed(Drawing drawing, Frame frame, Legend place) {
        List<Drawing.Area> keyed = new ArrayList<>();
        while (true) {
            List<LegendBox.Key> keys = Stream.concat(
                            drawing.traces().stream()
                                    .filter(trace -> !trace.label().isBlank())
                                    .map(trace -> LegendBox.Key.of(trace, drawing.markerSize())),
                            drawing.areas().stream().filter(keyed::contains).map(LegendBox.Key::of))
                    .toList();
            Optional<FigureLayout> layout = arranged(drawing, frame, keys.isEmpty() ? Legend.NONE : place, keys);
            if (layout.isEmpty() || place == Legend.NONE || keyed.containsAll(layout.get().nameless)) {
                return layout;
            }
            keyed.addAll(layout.get().nameless);
        }
    }

    /** Empty if there is no room for all of it. */
    private static Optional<FigureLayout> arranged(
            Drawing drawing, Frame frame, Legend place, List<LegendBox.Key> keys) {
        Rectangle2D page = frame.page();
        Optional<LegendBox> outside = switch (place) {
            case RIGHT -> Optional.of(LegendBox.column(keys, frame, SIDE * page.getWidth()));
            case BELOW -> Optional.of(LegendBox.rows(keys, frame, page.getWidth()));
            default -> Optional.empty();
        };
        Rectangle2D taken = outside.map(LegendBox::box).orElseGet(Rectangle2D.Double::new);
        Captions captions = new Captions(
                frame,
                new Rectangle2D.Double(
                        page.getX(),
                        page.getY(),
                        page.getWidth() - (place == Legend.RIGHT ? taken.getWidth() : 0),
                        page.getHeight() - (place == Legend.BELOW ? taken.getHeight() : 0)));
        Rectangle2D room = captions.room();
        // The numbers alone take some two font sizes.
        if (Math.min(room.getWidth(), room.getHeight()) < (Frame.LEAST_SIDE + 2) * frame.em()) {
            return Optional.empty();
        }
        Axes axes = new Axes(drawing, frame, room);
        Rectangle2D inside = Ink.grown(axes.box(), -0.3 * frame.em());
        Rectangle2D home = outside.isPresent() ? page : inside;
        Optional<LegendBox> legend = switch (place) {
            case NONE -> Optional.empty();
            case RIGHT -> outside.map(box -> box.in(page, 1, 0.4));
            case BELOW -> outside.map(box -> box.in(page, 0.5, 1));
            default ->
                Optional.of(LegendBox.column(keys, frame, inside.getWidth())
                        .in(
                                inside,
                                place == Legend.TOP_LEFT || place == Legend.BOTTOM_LEFT ? 0 : 1,
                                place == Legend.TOP_LEFT || place == Legend.TOP_RIGHT ? 0 : 1));
        };
        if (!axes.isReadable()
                || !legend.stream().allMatch(box -> Ink.grown(home, 1).contains(box.box()))) {
            return Optional.empty();
        }
        return Optional.of(named(drawing, axes, captions.around(axes.box()), legend));
    }

    private static FigureLayout named(
            Drawing drawing, Axes axes, List<Lettering> captions, Optional<LegendBox> legend) {
        Ink ink = new Ink(drawing, axes);
        Font italic = drawing.frame.font(1).deriveFont(Font.ITALIC);
        List<Lettering> names = new ArrayList<>();
        List<Drawing.Area> nameless = new ArrayList<>();
        drawing.areas().stream()
                .filter(ink::shows)
                .forEach(area -> ink.named(area, Lettering.of(area.name(), italic), legend.map(LegendBox::box))
                        .ifPresentOrElse(names::add, () -> nameless.add(area)));
        List<Lettering> notes = drawing.notes.stream()
                .filter(note -> drawing.isVisible(note.getValue()))
                .map(note -> {
                    Point2D place =
                            axes.place(note.getValue().x(), note.getValue().y());
                    return Lettering.of(note.getKey(), drawing.frame.font(1).deriveFont(Font.BOLD))
                            .centredAt(place.getX(), place.getY());
                })
                .toList();
        return new FigureLayout(axes, captions, legend, notes, names, nameless);
    }

    void paint(Graphics2D graphics) {
        axes.paint(graphics);
        graphics.setColor(Color.WHITE);
        graphics.setStroke(HALO);
        notes.forEach(text -> graphics.draw(text.outline()));
        Stream.of(captions, notes, names).flatMap(List::stream).forEach(text -> text.paint(graphics, Color.BLACK));
        legend.ifPresent(box -> box.paint(graphics));
    }
}
