package org.mimax.theory.curve;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.stream.Collectors;
import org.mimax.api.Phase;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.Stretch;
import org.mimax.api.internal.Csv;
import org.mimax.api.internal.Text;

/** The data of a phase diagram. */
record SampledPhaseDiagram(
        String parameterName,
        String alphaMeaning,
        List<Boundary> boundaries,
        List<Boundary> uninformedBoundaries,
        List<PhaseDiagram.Point> triplePoints,
        List<PhaseDiagram.Point> criticalEndPoints,
        NavigableMap<Double, List<Stretch>> regions)
        implements PhaseDiagram {
    record Place(double parameter, double alpha) implements PhaseDiagram.Point {
        @Override
        public String toString() {
            return "alpha = " + Text.brief(alpha) + " at " + Text.brief(parameter);
        }
    }

    record Line(
            List<Phase> before,
            List<Phase> after,
            boolean isContinuous,
            List<PhaseDiagram.Point> points,
            List<PhaseDiagram.Point> spinodal)
            implements Boundary {
        @Override
        public String toString() {
            return TransitionList.order(isContinuous) + " from (" + Text.phases(before) + ") to (" + Text.phases(after)
                    + "), " + points.get(0) + " to " + points.get(points.size() - 1);
        }
    }

    @Override
    public Parameter parameter() {
        return Arrays.stream(Parameter.values())
                .filter(known -> known.name().equalsIgnoreCase(parameterName))
                .findAny()
                .orElseThrow(() -> new IllegalStateException(
                        "this diagram is over '" + parameterName + "', which only parameterName() can tell"));
    }

    @Override
    public void writeCsv(Appendable out) throws IOException {
        Csv.row(out, "kind", Csv.text(parameterName), "alpha", "spinodal_alpha", "before", "after");
        write(out, "", boundaries);
        write(out, "uninformed-", uninformedBoundaries);
        mark(out, "triple-point", triplePoints);
        mark(out, "critical-end-point", criticalEndPoints);
    }

    private static void mark(Appendable out, String kind, List<PhaseDiagram.Point> points) throws IOException {
        for (PhaseDiagram.Point point : points) {
            Csv.row(out, kind, point.parameter(), point.alpha(), "", "", "");
        }
    }

    private static void write(Appendable out, String prefix, List<Boundary> lines) throws IOException {
        for (Boundary line : lines) {
            for (int i = 0; i < line.points().size(); i++) {
                PhaseDiagram.Point point = line.points().get(i);
                Csv.row(
                        out,
                        prefix + TransitionList.order(line.isContinuous()),
                        point.parameter(),
                        point.alpha(),
                        line.isContinuous() ? "" : line.spinodal().get(i).alpha(),
                        cell(line.before()),
                        cell(line.after()));
            }
        }
    }

    private static String cell(List<Phase> phases) {
        return Csv.text(phases.stream().map(Phase::name).collect(Collectors.joining("/")));
    }

    @Override
    public String toString() {
        return "phase diagram over the " + parameterName + " and alpha = " + alphaMeaning + ": " + boundaries.size()
                + " boundaries, triple points " + triplePoints
                + (criticalEndPoints.isEmpty() ? "" : ", critical end points " + criticalEndPoints);
    }
}
