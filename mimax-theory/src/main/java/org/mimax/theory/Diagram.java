package org.mimax.theory;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.mimax.api.Phase;
import org.mimax.api.PhaseDiagram;

/** The data of a phase diagram. */
record Diagram(
        Parameter parameter, String alphaMeaning, List<Boundary> boundaries, List<PhaseDiagram.Point> triplePoints)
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
            return Csv.order(isContinuous) + " from (" + Text.phases(before) + ") to (" + Text.phases(after) + "), "
                    + points.get(0) + " to " + points.get(points.size() - 1);
        }
    }

    @Override
    public void writeCsv(Appendable out) throws IOException {
        Csv.row(out, "kind", parameterName(), "alpha", "spinodal_alpha", "before", "after");
        for (Boundary line : boundaries) {
            for (int i = 0; i < line.points().size(); i++) {
                PhaseDiagram.Point point = line.points().get(i);
                Csv.row(
                        out,
                        Csv.order(line.isContinuous()),
                        point.parameter(),
                        point.alpha(),
                        line.isContinuous() ? "" : line.spinodal().get(i).alpha(),
                        cell(line.before()),
                        cell(line.after()));
            }
        }
        for (PhaseDiagram.Point point : triplePoints) {
            Csv.row(out, "triple-point", point.parameter(), point.alpha(), "", "", "");
        }
    }

    private static String cell(List<Phase> phases) {
        return Csv.text(phases.stream().map(Phase::name).collect(Collectors.joining("/")));
    }

    private String parameterName() {
        return parameter.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return "phase diagram over the " + parameterName() + " and alpha = " + alphaMeaning + ": " + boundaries.size()
                + " boundaries, triple points " + triplePoints;
    }
}
