package org.mimax.theory.curve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.CurvePoint;
import org.mimax.api.Phase;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.Stretch;
import org.mimax.api.Transition;
import org.mimax.api.internal.Interruption;
import org.mimax.api.internal.Range;
import org.mimax.theory.curve.SampledPhaseDiagram.Place;
import org.mimax.theory.landscape.Route;

/** Builds a phase diagram from the transitions at many values of a parameter. */
public record PhaseScan(String parameter, DoubleFunction<Curve> curveAt) {
    public static final Range COUNT = Range.of("count", 2, 10_000);

    /** The sequence of phases is probed at least this often, so that a coarse diagram has the same meeting points. */
    private static final int LEAST_PROBES = 65;

    /** Where two transitions may meet, bisection stops at this relative width, just above where rounding would decide. */
    private static final double RESOLUTION = 1e-12;

    /** Elsewhere it only finds where a line ends, for drawing. */
    private static final double DRAWING_RESOLUTION = 1e-4;

    /** It does not look between 0 and this, since the first labels change the phases at once. */
    private static final double NEXT_TO_ZERO = 1e-9;

    /** Two transitions this close, beside a change in the sequence of phases, have met. */
    private static final double MET = 1e-8;

    /** What tells one boundary from another. */
    private record Kind(List<Phase> before, List<Phase> after, boolean continuous, boolean global) {}

    private record Crossing(Kind kind, Place place, Place spinodal) {
        Crossing(double value, Transition transition, boolean global) {
            this(
                    new Kind(
                            phases(transition.before()), phases(transition.after()), transition.isContinuous(), global),
                    new Place(value, transition.alpha()),
                    new Place(value, transition.spinodalAlpha().orElse(transition.alpha())));
        }

        private static List<Phase> phases(CurvePoint point) {
            return List.of(point.first().phase(), point.second().phase());
        }
    }

    /** The transitions at one value, without the curve that they came from. */
    private record Slice(double value, List<Crossing> crossings, List<Stretch> regions, String alphaMeaning) {
        List<Kind> kinds() {
            return crossings.stream().map(Crossing::kind).toList();
        }

        List<Crossing> global() {
            return crossings.stream()
                    .filter(crossing -> crossing.kind().global())
                    .toList();
        }
    }

    /** Two neighbouring slices whose sequences of phases differ. */
    private record Gap(Slice low, Slice high) {
        static List<Gap> between(List<Slice> slices) {
            return IntStream.range(1, slices.size())
                    .mapToObj(i -> new Gap(slices.get(i - 1), slices.get(i)))
                    .filter(gap -> !gap.low.kinds().equals(gap.high.kinds()))
                    .toList();
        }

        boolean isNarrow() {
            double size = Math.max(Math.abs(low.value()), Math.abs(high.value()));
            boolean mayMeet = !low.global().isEmpty()
                    && !high.global().isEmpty()
                    && low.global().size() != high.global().size();
            return size <= NEXT_TO_ZERO
                    || high.value() - low.value() <= (mayMeet ? RESOLUTION : DRAWING_RESOLUTION) * size;
        }

        /** From 0, long steps find out quickly whether the change is at 0 itself. */
        double middle() {
            return low.value() == 0 ? high.value() / 64 : (low.value() + high.value()) / 2;
        }
    }

    /** Over a range, with the ends of the boundaries found by bisection. */
    public PhaseDiagram over(IntFunction<double[]> spacing, int count) {
        List<Slice> samples = slices(spacing.apply(COUNT.check(count)));
        List<Slice> probes = count < LEAST_PROBES ? slices(spacing.apply(LEAST_PROBES)) : samples;
        return diagram(samples, edges(probes));
    }

    /** At the given values alone, for a parameter that has none between them. */
    public PhaseDiagram at(double[] values) {
        COUNT.check(values.length);
        return diagram(slices(values), List.of());
    }

    private PhaseDiagram diagram(List<Slice> samples, List<Slice> edges) {
        NavigableMap<Double, Slice> sorted = new TreeMap<>();
        Stream.concat(samples.stream(), edges.stream()).forEach(slice -> sorted.put(slice.value(), slice));
        NavigableMap<Double, List<Stretch>> regions = new TreeMap<>();
        sorted.forEach((value, slice) -> regions.put(value, slice.regions()));
        List<Slice> all = List.copyOf(sorted.values());
        return new SampledPhaseDiagram(
                parameter,
                all.get(0).alphaMeaning(),
                boundaries(all, true),
                boundaries(all, false),
                meetings(edges, (one, next) -> !one.continuous() && !next.continuous()),
                meetings(edges, (one, next) -> one.continuous() != next.continuous()),
                Collections.unmodifiableNavigableMap(regions));
    }

    private List<Slice> slices(double[] values) {
        // The ends come first, so that a refused value is reported at once.
        Slice first = slice(values[0]);
        Slice last = slice(values[values.length - 1]);
        return Parallel.map(values.length, i -> i == 0 ? first : i == values.length - 1 ? last : slice(values[i]));
    }

    private Slice slice(double value) {
        Interruption.check();
        Curve curve = curveAt.apply(value);
        List<Transition> global = curve.transitions();
        Stream<Transition> uninformed = curve.fromUninformedStart().transitions().stream()
                .filter(own -> global.stream()
                        .noneMatch(other -> Math.abs(own.alpha() / other.alpha() - 1) <= Route.SAME_ALPHA));
        List<Crossing> crossings = Stream.concat(
                        global.stream().map(t -> new Crossing(value, t, true)),
                        uninformed.map(t -> new Crossing(value, t, false)))
                .toList();
        return new Slice(value, crossings, curve.regions(), curve.scaling().alphaMeaning());
    }

    /** The two slices on either side of each change in the sequence of phases. All gaps are halved in step. */
    private List<Slice> edges(List<Slice> probes) {
        List<Gap> gaps = Gap.between(probes);
        while (!gaps.stream().allMatch(Gap::isNarrow)) {
            List<Gap> wide = gaps;
            gaps = Parallel.map(wide.size(), i -> halve(wide.get(i))).stream()
                    .flatMap(List::stream)
                    .toList();
        }
        return gaps.stream().flatMap(gap -> Stream.of(gap.low(), gap.high())).toList();
    }

    private List<Gap> halve(Gap gap) {
        return gap.isNarrow() ? List.of(gap) : Gap.between(List.of(gap.low(), slice(gap.middle()), gap.high()));
    }

    /** Where two successive transitions of the given kinds meet. */
    private static List<PhaseDiagram.Point> meetings(List<Slice> edges, BiPredicate<Kind, Kind> wanted) {
        List<PhaseDiagram.Point> points = new ArrayList<>();
        for (Slice edge : edges) {
            List<Crossing> crossings = edge.global();
            for (int i = 1; i < crossings.size(); i++) {
                Crossing previous = crossings.get(i - 1);
                Place place = crossings.get(i).place();
                if (wanted.test(previous.kind(), crossings.get(i).kind())
                        && place.alpha() < previous.place().alpha() * (1 + MET)
                        && points.stream().noneMatch(known -> coincide(known, place))) {
                    points.add(place);
                }
            }
        }
        return List.copyOf(points);
    }

    private static boolean coincide(PhaseDiagram.Point one, PhaseDiagram.Point other) {
        return Math.abs(one.parameter() - other.parameter()) <= MET * Math.abs(other.parameter())
                && Math.abs(one.alpha() - other.alpha()) <= MET * other.alpha();
    }

    /** A boundary is one kind of transition in consecutive slices. */
    private static List<PhaseDiagram.Boundary> boundaries(List<Slice> slices, boolean global) {
        List<PhaseDiagram.Boundary> boundaries = new ArrayList<>();
        for (int start = 0; start < slices.size(); start++) {
            List<Kind> kinds = slices.get(start).kinds();
            for (int i = 0; i < kinds.size(); i++) {
                Kind kind = kinds.get(i);
                int repeat = Collections.frequency(kinds.subList(0, i), kind);
                if (kind.global() == global
                        && (start == 0
                                || find(kind, repeat, slices.get(start - 1)).isEmpty())) {
                    boundaries.add(boundary(kind, repeat, slices.subList(start, slices.size())));
                }
            }
        }
        return List.copyOf(boundaries);
    }

    private static PhaseDiagram.Boundary boundary(Kind kind, int repeat, List<Slice> slices) {
        List<Crossing> line = slices.stream()
                .map(slice -> find(kind, repeat, slice))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
        return new SampledPhaseDiagram.Line(
                kind.before(),
                kind.after(),
                kind.continuous(),
                line.stream().<PhaseDiagram.Point>map(Crossing::place).toList(),
                kind.continuous()
                        ? List.of()
                        : line.stream()
                                .<PhaseDiagram.Point>map(Crossing::spinodal)
                                .toList());
    }

    /** A network can jump more than once within one phase, so a kind may repeat. */
    private static Optional<Crossing> find(Kind kind, int repeat, Slice slice) {
        return slice.crossings().stream()
                .filter(crossing -> crossing.kind().equals(kind))
                .skip(repeat)
                .findFirst();
    }
}
