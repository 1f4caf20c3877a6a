package org.mimax.theory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.CurvePoint;
import org.mimax.api.Phase;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.PhaseDiagram.Parameter;
import org.mimax.api.Range;
import org.mimax.api.Transition;
import org.mimax.theory.Diagram.Place;

/** Builds a phase diagram from the transitions at many values of a parameter. */
record PhaseScan(Parameter parameter, DoubleFunction<List<Transition>> transitionsAt) {
    private static final Range COUNT = Range.of("count", 2, 10_000);

    /** The sequence of phases is probed at least this often, so that a coarse diagram has the same triple points. */
    private static final int LEAST_PROBES = 65;

    /** Bisection stops at this relative width, just above where rounding would decide. */
    private static final double RESOLUTION = 1e-12;

    /** Two transitions this close, beside a change in the sequence of phases, have met. */
    private static final double MET = 1e-8;

    /** What tells one boundary from another. */
    private record Kind(List<Phase> before, List<Phase> after, boolean continuous) {
        Kind(Transition transition) {
            this(phases(transition.before()), phases(transition.after()), transition.isContinuous());
        }

        private static List<Phase> phases(CurvePoint point) {
            return List.of(point.first().phase(), point.second().phase());
        }
    }

    /** The transitions at one value, without the curve that they came from. */
    private record Slice(double value, List<Kind> kinds, List<Place> places, List<Place> spinodals) {}

    PhaseDiagram diagram(double from, double to, int count, String alphaMeaning) {
        Spacing.checkWidth(parameter == Parameter.RATIO ? Range.RATIO : Range.NOISE, from, to);
        List<Slice> samples = slices(from, to, COUNT.check(count));
        List<Slice> probes = count < LEAST_PROBES ? slices(from, to, LEAST_PROBES) : samples;
        List<Slice> edges = new ArrayList<>();
        for (int i = 1; i < probes.size(); i++) {
            bisect(probes.get(i - 1), probes.get(i), edges);
        }
        List<Slice> all = Stream.concat(samples.stream(), edges.stream())
                .sorted(Comparator.comparingDouble(Slice::value))
                .toList();
        return new Diagram(parameter, alphaMeaning, boundaries(all), triplePoints(edges));
    }

    private List<Slice> slices(double from, double to, int count) {
        double[] values =
                parameter == Parameter.RATIO ? Spacing.logarithmic(from, to, count) : Spacing.even(from, to, count);
        return Arrays.stream(values).parallel().mapToObj(this::slice).toList();
    }

    private Slice slice(double value) {
        List<Transition> transitions = transitionsAt.apply(value);
        return new Slice(
                value,
                transitions.stream().map(Kind::new).toList(),
                transitions.stream().map(t -> new Place(value, t.alpha())).toList(),
                transitions.stream()
                        .map(t -> new Place(value, t.spinodalAlpha().orElse(t.alpha())))
                        .toList());
    }

    /** Adds the two slices on either side of each change in the sequence of phases. */
    private void bisect(Slice low, Slice high, List<Slice> edges) {
        if (low.kinds().equals(high.kinds())) {
            return;
        }
        if (high.value() - low.value() <= RESOLUTION * Math.max(high.value(), 1e-9)) {
            edges.addAll(List.of(low, high));
            return;
        }
        Slice middle = slice((low.value() + high.value()) / 2);
        bisect(low, middle, edges);
        bisect(middle, high, edges);
    }

    private static List<PhaseDiagram.Point> triplePoints(List<Slice> edges) {
        List<PhaseDiagram.Point> points = new ArrayList<>();
        for (Slice edge : edges) {
            for (int i = 1; i < edge.places().size(); i++) {
                Place place = edge.places().get(i);
                if (place.alpha() < edge.places().get(i - 1).alpha() * (1 + MET)
                        && points.stream().noneMatch(known -> coincide(known, place))) {
                    points.add(place);
                }
            }
        }
        return List.copyOf(points);
    }

    private static boolean coincide(PhaseDiagram.Point one, PhaseDiagram.Point other) {
        return Math.abs(one.parameter() - other.parameter()) <= MET * other.parameter()
                && Math.abs(one.alpha() - other.alpha()) <= MET * other.alpha();
    }

    /** A boundary is one kind of transition in consecutive slices. */
    private static List<PhaseDiagram.Boundary> boundaries(List<Slice> slices) {
        List<PhaseDiagram.Boundary> boundaries = new ArrayList<>();
        for (int start = 0; start < slices.size(); start++) {
            List<Kind> kinds = slices.get(start).kinds();
            for (int i = 0; i < kinds.size(); i++) {
                Kind kind = kinds.get(i);
                int repeat = Collections.frequency(kinds.subList(0, i), kind);
                if (start == 0 || indexOf(kind, repeat, slices.get(start - 1)) < 0) {
                    boundaries.add(boundary(kind, repeat, slices.subList(start, slices.size())));
                }
            }
        }
        return List.copyOf(boundaries);
    }

    private static PhaseDiagram.Boundary boundary(Kind kind, int repeat, List<Slice> slices) {
        List<PhaseDiagram.Point> points = new ArrayList<>();
        List<PhaseDiagram.Point> spinodal = new ArrayList<>();
        for (Slice slice : slices) {
            int index = indexOf(kind, repeat, slice);
            if (index < 0) {
                break;
            }
            points.add(slice.places().get(index));
            spinodal.add(slice.spinodals().get(index));
        }
        return new Diagram.Line(
                kind.before(),
                kind.after(),
                kind.continuous(),
                List.copyOf(points),
                kind.continuous() ? List.of() : List.copyOf(spinodal));
    }

    /** A user's architecture can jump more than once within one phase, so a kind may repeat. */
    private static int indexOf(Kind kind, int repeat, Slice slice) {
        return IntStream.range(0, slice.kinds().size())
                .filter(i -> slice.kinds().get(i).equals(kind))
                .skip(repeat)
                .findFirst()
                .orElse(-1);
    }
}
