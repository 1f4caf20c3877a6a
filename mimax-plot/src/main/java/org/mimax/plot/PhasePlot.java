package org.mimax.plot;

import java.awt.Color;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.mimax.api.Phase;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.PhaseDiagram.Boundary;
import org.mimax.plot.Trace.Spot;

/** A phase diagram, with the parameter across and α upwards. */
record PhasePlot(PhaseDiagram diagram, String heading) implements Figure {
    /** Values that span more than this factor get a logarithmic axis. */
    private static final double WIDE = 30;

    PhasePlot {
        if (diagram.boundaries().isEmpty()) {
            throw new IllegalArgumentException("there is nothing to draw: these networks have no transition");
        }
    }

    @Override
    public Figure title(String title) {
        return new PhasePlot(diagram, title);
    }

    @Override
    public Path save(Path file) {
        return Format.save(file, () -> drawing().chart());
    }

    private Drawing drawing() {
        Drawing drawing = new Drawing(axes());
        for (int i = 0; i < diagram.boundaries().size(); i++) {
            Boundary boundary = diagram.boundaries().get(i);
            Color colour = Trace.colour(i);
            String label = (boundary.isContinuous() ? "onset: " : "jump: ") + names(boundary.before()) + " → "
                    + names(boundary.after());
            drawing.add(Trace.line(label, colour, Trace.SOLID, spots(boundary.points())));
            if (!boundary.isContinuous()) {
                drawing.addWithKey("spinodal", Trace.line("", colour, Trace.DASHED, spots(boundary.spinodal())));
            }
        }
        if (!diagram.triplePoints().isEmpty()) {
            drawing.add(Trace.marks("triple point", Color.BLACK, SeriesMarkers.CIRCLE, spots(diagram.triplePoints())));
        }
        return drawing;
    }

    private Axes axes() {
        DoubleSummaryStatistics across = extent(PhaseDiagram.Point::parameter);
        DoubleSummaryStatistics upwards = extent(PhaseDiagram.Point::alpha);
        boolean ratio = diagram.parameter() == PhaseDiagram.Parameter.RATIO;
        String sizes = diagram.alphaMeaning().contains("W") ? "W₁/W₂" : "N₁/N₂";
        return new Axes(
                heading,
                ratio ? "ratio " + sizes : "noise η",
                Axes.alphaLabel(diagram.alphaMeaning()),
                across.getMin(),
                across.getMax(),
                ratio && across.getMax() > WIDE * across.getMin(),
                upwards.getMax() > WIDE * upwards.getMin());
    }

    private DoubleSummaryStatistics extent(ToDoubleFunction<PhaseDiagram.Point> coordinate) {
        return diagram.boundaries().stream()
                .flatMap(boundary -> boundary.points().stream())
                .mapToDouble(coordinate)
                .summaryStatistics();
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
