package org.mimax.simulation.views;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.mimax.api.Prior;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.data.RepeatedRecords;
import org.mimax.simulation.Fit;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.teachers.Side;
import org.mimax.simulation.teachers.Units;

/** Views with unit covariance in the sample. A user's own are first rid of repeated records and of rows that stand out. */
final class WhitenedViews implements PreparedViews {
    /** How often rows that stand out are set aside and the analysis repeated. */
    private static final int MOST_ROUNDS = 8;

    /** With fewer pairs per input of both views than this, chance alone gives a correlation above 0.94. */
    private static final double ENOUGH_PAIRS = 1.5;

    private final Pairs pairs;
    private final Whitening one;
    private final Whitening two;
    private final boolean swapped;
    private final boolean rowsAllDiffer;

    /** The pairs, less the one that centring uses up. */
    private final int freePairs;

    private final Optional<CanonicalAnalysis> analysis;

    private WhitenedViews(Pairs pairs, List<Standardised> views, boolean ownBasis, boolean rowsAllDiffer) {
        Whitening first = new Whitening(views.get(0));
        Whitening second = new Whitening(views.get(1));
        // The length of a whitened row does not depend on the units, so neither does the order.
        swapped = Comparator.comparingInt(Whitening::size)
                        .thenComparingDouble(view -> Dense.dot(view.row(0), view.row(0)))
                        .thenComparing(view -> view.standard.rows, (a, b) -> Arrays.compare(a, b, Arrays::compare))
                        .compare(first, second)
                < 0;
        one = swapped ? second : first;
        two = swapped ? first : second;
        this.pairs = pairs;
        this.rowsAllDiffer = rowsAllDiffer;
        freePairs = first.standard.rows.length - (pairs.source.isPresent() ? 0 : 1);
        boolean enough = freePairs > one.size() + two.size();
        if (enough && ownBasis && pairs.source.isEmpty()) {
            one.turnToOwnBasis();
            two.turnToOwnBasis();
        }
        analysis = enough
                ? Optional.of(new CanonicalAnalysis(one, two, pairs.classes().freeVectors()))
                : Optional.empty();
    }

    static WhitenedViews of(Pairs pairs, boolean ownBasis) {
        if (pairs.source.isPresent()) {
            return new WhitenedViews(
                    pairs, standardised(pairs, IntStream.range(0, pairs.count()).toArray()), ownBasis, true);
        }
        RepeatedRecords repeats = new RepeatedRecords(List.of(pairs.rows(View.FIRST), pairs.rows(View.SECOND)));
        int[] kept = repeats.kept();
        List<Standardised> views = standardised(pairs, kept);
        if (views.stream().anyMatch(Standardised::isConstant)) {
            throw new IllegalArgumentException(
                    "every column of the " + (views.get(0).isConstant() ? "first" : "second")
                            + " view is constant, so it has nothing to learn from");
        }
        for (int round = 1; ; round++) {
            WhitenedViews prepared = new WhitenedViews(pairs, views, ownBasis, repeats.areAllDifferent(kept));
            Set<Integer> carriers =
                    prepared.analysis.map(CanonicalAnalysis::carriers).orElse(Set.of());
            if (carriers.isEmpty() || round == MOST_ROUNDS) {
                return prepared;
            }
            int[] before = kept;
            kept = IntStream.range(0, before.length)
                    .filter(i -> !carriers.contains(i))
                    .map(i -> before[i])
                    .toArray();
            views = standardised(pairs, kept);
            if (views.stream().anyMatch(Standardised::isConstant)) {
                return prepared;
            }
        }
    }

    private static List<Standardised> standardised(Pairs pairs, int[] records) {
        return Arrays.stream(View.values())
                .map(view -> Standardised.of(
                        Dense.pick(pairs.rows(view), records),
                        pairs.source.isPresent(),
                        view.name().toLowerCase(Locale.ROOT)))
                .toList();
    }

    @Override
    public Pairs pairs() {
        return pairs;
    }

    @Override
    public double[][] rows(View view) {
        return (view == View.FIRST ? one : two).rows();
    }

    @Override
    public Side side(View view) {
        return new Side(Prior.gaussian(), (view == View.FIRST ? one : two).size());
    }

    @Override
    public Optional<CanonicalPairs> canonical() {
        return analysis.map(found -> found.pairs);
    }

    @Override
    public List<Student> inOriginalUnits(Units first, Units second) {
        return students(first.mapped(one::onColumns), second.mapped(two::onColumns));
    }

    private List<Student> students(Units first, Units second) {
        Student a = new Student(first.mapped(unit -> Dense.hadamard(unit, one.standard.scale)), one.standard.centre);
        Student b = new Student(second.mapped(unit -> Dense.hadamard(unit, two.standard.scale)), two.standard.centre);
        return swapped ? List.of(b, a) : List.of(a, b);
    }

    @Override
    public Optional<List<Student>> fallback() {
        return analysis.isPresent() ? Optional.empty() : Optional.of(students(principal(one), principal(two)));
    }

    /** With more than two classes, only two of them are ever chosen. */
    private Units principal(Whitening view) {
        double[][] free = new double[pairs.classes().freeVectors()][];
        Arrays.fill(free, view.standard.principalDirection());
        return pairs.classes().network(free);
    }

    @Override
    public Optional<Fit.Status> verdict() {
        if (pairs.source.isPresent() || analysis.orElseThrow().isSignificant(freePairs, rowsAllDiffer)) {
            return Optional.empty();
        }
        return Optional.of(
                freePairs < ENOUGH_PAIRS * (one.size() + two.size()) ? Fit.Status.TOO_FEW_PAIRS : Fit.Status.NO_SIGNAL);
    }

    @Override
    public boolean isDrawnWithoutSignal() {
        return pairs.source.isPresent() && !analysis.orElseThrow().exceedsGaussianChance(freePairs);
    }
}
