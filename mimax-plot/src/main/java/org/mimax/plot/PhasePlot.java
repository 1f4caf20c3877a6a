package org.mimax.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.mimax.api.Phase;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.PhaseDiagram.Boundary;
import org.mimax.plot.Trace.Spot;

/** A phase diagram, with the parameter across and α upwards. */
final class PhasePlot extends Plot<PhasePlot> {
    /** Values that span more than this factor get a logarithmic axis. */
    private static final double WIDE = 30;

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
        boolean wide = alphas.getMax() > WIDE * alphas.getMin();
        frame.upwards = new Frame.Scale(
                Frame.alphaLabel(diagram.alphaMeaning()),
                wide ? alphas.getMin() / 3 : 0,
                alphas.getMax() * (wide ? 4 : 1.25),
                wide);
        return new PhasePlot(frame, diagram);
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
        new RegionAreas(diagram.regions(), given).areas().forEach(drawing::add);
        // Where the uninformed start has boundaries of its own, what matters is who gets across, not the phases' names.
        boolean byLearner = !diagram.uninformedBoundaries().isEmpty();
        List<String> labels = new ArrayList<>();
        for (Boundary boundary : diagram.boundaries()) {
            String label = byLearner
                    ? (boundary.isContinuous() ? "onset" : "jump of the best state")
                    : (boundary.isContinuous() ? "onset: " : "jump: ") + names(boundary.before()) + " → "
                            + names(boundary.after());
            Color colour = draw(boundary, label, labels, drawing);
            if (!boundary.isContinuous()) {
                drawing.addWithKey("spinodal", Trace.line("", colour, Trace.DASHED, spots(boundary.spinodal())));
            }
        }
        diagram.uninformedBoundaries()
                .forEach(boundary -> draw(
                        boundary,
                        boundary.isContinuous() ? "onset of message passing" : "jump of message passing",
                        labels,
                        drawing));
        if (!diagram.triplePoints().isEmpty()) {
            drawing.add(Trace.marks("triple point", Color.BLACK, SeriesMarkers.CIRCLE, spots(diagram.triplePoints())));
        }
        return drawing;
    }

    /** Boundaries with the same label share a colour and an entry in the legend. */
    private static Color draw(Boundary boundary, String label, List<String> labels, Drawing drawing) {
        boolean isNew = !labels.contains(label) && labels.add(label);
        Color colour = Trace.colour(labels.indexOf(label));
        List<Spot> spots = spots(boundary.points());
        drawing.add(
                spots.size() > 1
                        ? Trace.line(isNew ? label : "", colour, Trace.SOLID, spots)
                        : Trace.marks(isNew ? label : "", colour, SeriesMarkers.DIAMOND, spots));
        return colour;
    }

    private static String names(List<Phase> phases) {
        return phases.stream().map(Phase::name).collect(Collectors.joining("/"));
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
