package org.mimax.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.mimax.api.Phase;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.PhaseDiagram.Boundary;
import org.mimax.plot.Trace.Spot;

/** A phase diagram, with the parameter across and α upwards. */
final class PhasePlot extends Plot<PhasePlot> {
    /** Values that span more than this factor get a logarithmic axis. */
    private static final double WIDE = 30;

    private static final String ONSET = "onset";
    private static final String BEST_JUMP = "jump of the best state";
    private static final String PASSING_ONSET = "onset of message passing";
    private static final String PASSING_JUMP = "jump of message passing";

    private final PhaseDiagram diagram;

    private PhasePlot(Frame frame, PhaseDiagram diagram) {
        super(frame);
        this.diagram = diagram;
    }

    static PhasePlot of(PhaseDiagram diagram) {
        if (diagram.boundaries().isEmpty()) {
            throw new IllegalArgumentException("there is nothing to draw: these networks have no transition");
        }
        double from = diagram.regions().firstKey();
        double to = diagram.regions().lastKey();
        DoubleSummaryStatistics alphas = Stream.concat(
                        diagram.boundaries().stream(), diagram.uninformedBoundaries().stream())
                .flatMap(boundary -> boundary.points().stream())
                .mapToDouble(PhaseDiagram.Point::alpha)
                .summaryStatistics();
        // Values that were sampled evenly in their logarithm crowd into the lower half.
        boolean crowdsLow = diagram.regions().headMap(from + (to - from) / 4).size() * 2
                > diagram.regions().size();
        Frame frame = new Frame();
        frame.across = new Frame.Scale(parameterLabel(diagram), from, to, from > 0 && to > WIDE * from && crowdsLow);
        frame.countsAcross = diagram.regions().keySet().stream().allMatch(value -> value == Math.rint(value));
        boolean wide = alphas.getMax() > WIDE * alphas.getMin()
                && (frame.across.logarithmic() || diagram.boundaries().stream().noneMatch(PhasePlot::plunges));
        frame.upwards = new Frame.Scale(
                Frame.alphaLabel(diagram.alphaMeaning()),
                wide ? alphas.getMin() / 3 : 0,
                alphas.getMax() * (wide ? 4 : 1.25),
                wide);
        return new PhasePlot(frame, diagram);
    }

    /** Whether a line runs into α = 0, as where labels alone suffice. Its end would stretch a logarithmic axis in vain. */
    private static boolean plunges(Boundary boundary) {
        List<PhaseDiagram.Point> points = boundary.points();
        return IntStream.range(1, points.size())
                .anyMatch(k -> points.get(k - 1).alpha() > WIDE * points.get(k).alpha());
    }

    private static String parameterLabel(PhaseDiagram diagram) {
        return switch (diagram.parameterName()) {
            case "ratio" -> "ratio " + (diagram.alphaMeaning().contains("W") ? "W₁/W₂" : "N₁/N₂");
            case "noise" -> "noise η";
            default -> diagram.parameterName().replace('_', ' ');
        };
    }

    @Override
    PhasePlot in(Frame other) {
        return new PhasePlot(other, diagram);
    }

    @Override
    void paint(Graphics2D graphics, Frame given) {
        drawing(given).paint(graphics);
    }

    Drawing drawing(Frame given) {
        Drawing drawing = new Drawing(given);
        new RegionAreas(diagram, given.upwards).areas().forEach(drawing::add);
        Map<String, List<Boundary>> byLabel = boundariesByLabel();
        List<String> labels = List.copyOf(byLabel.keySet());
        byLabel.forEach((label, boundaries) -> draw(label, boundaries, Trace.colour(labels.indexOf(label)), drawing));
        for (Boundary boundary : diagram.boundaries()) {
            // A state that is there from the start, as the perfect one of binary weights is, has no spinodal to draw.
            if (boundary.spinodal().stream().anyMatch(point -> point.alpha() > 0)) {
                Color colour = Trace.colour(labels.indexOf(label(boundary)));
                List<Spot> line = spots(boundary.spinodal()).stream()
                        .map(spot -> spot.y() > 0 ? spot : new Spot(spot.x(), Double.NaN))
                        .toList();
                drawing.addWithKey("spinodal", Trace.line("", colour, Trace.DASHED, line));
            }
        }
        mark("triple point", SeriesMarkers.CIRCLE, diagram.triplePoints(), drawing);
        mark("critical end point", SeriesMarkers.SQUARE, diagram.criticalEndPoints(), drawing);
        return drawing;
    }

    private static void mark(String label, Marker marker, List<PhaseDiagram.Point> points, Drawing drawing) {
        if (!points.isEmpty()) {
            drawing.add(Trace.marks(label, Color.BLACK, marker, spots(points)));
        }
    }

    private Map<String, List<Boundary>> boundariesByLabel() {
        Map<String, List<Boundary>> byLabel = new LinkedHashMap<>();
        if (!diagram.uninformedBoundaries().isEmpty()) {
            // In a fixed order, so that each has the same colour in every diagram.
            Stream.of(BEST_JUMP, PASSING_JUMP, PASSING_ONSET, ONSET)
                    .forEach(label -> byLabel.put(label, new ArrayList<>()));
        }
        diagram.boundaries()
                .forEach(boundary -> byLabel.computeIfAbsent(label(boundary), label -> new ArrayList<>())
                        .add(boundary));
        diagram.uninformedBoundaries()
                .forEach(boundary -> byLabel.computeIfAbsent(
                                boundary.isContinuous() ? PASSING_ONSET : PASSING_JUMP, label -> new ArrayList<>())
                        .add(boundary));
        return byLabel;
    }

    /** Where the uninformed start has boundaries of its own, what matters is who gets across, not the phases' names. */
    private String label(Boundary boundary) {
        if (!diagram.uninformedBoundaries().isEmpty()) {
            return boundary.isContinuous() ? ONSET : BEST_JUMP;
        }
        String kind = boundary.isContinuous() ? "onset" : "jump";
        List<Phase> before = boundary.before();
        List<Phase> after = boundary.after();
        int[] changed = IntStream.range(0, before.size())
                .filter(k -> !before.get(k).equals(after.get(k)))
                .toArray();
        if (changed.length == 1) {
            int k = changed[0];
            return kind + " of network " + (k + 1) + ": " + before.get(k).name() + " → "
                    + after.get(k).name();
        }
        return kind + ": " + names(before) + " → " + names(after);
    }

    /** The longest boundary stands for all in the legend. */
    private static void draw(String label, List<Boundary> boundaries, Color colour, Drawing drawing) {
        List<List<Spot>> lines = boundaries.stream()
                .map(boundary -> spots(boundary.points()))
                .sorted(Comparator.comparingInt(spots -> -spots.size()))
                .toList();
        for (int k = 0; k < lines.size(); k++) {
            String entry = k == 0 ? label : "";
            drawing.add(
                    lines.get(k).size() > 1
                            ? Trace.line(entry, colour, Trace.SOLID, lines.get(k))
                            : Trace.marks(entry, colour, SeriesMarkers.DIAMOND, lines.get(k)));
        }
    }

    private static String names(List<Phase> phases) {
        return phases.stream().map(Phase::name).distinct().collect(Collectors.joining("/"));
    }

    private static List<Spot> spots(List<PhaseDiagram.Point> points) {
        return points.stream()
                .map(point -> new Spot(point.parameter(), point.alpha()))
                .toList();
    }

    @Override
    public String toString() {
        return "plot of a " + diagram;
    }
}
