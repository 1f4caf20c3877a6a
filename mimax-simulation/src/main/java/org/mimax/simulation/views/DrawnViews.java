package org.mimax.simulation.views;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.simulation.teachers.Ensemble;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.teachers.Side;
import org.mimax.simulation.teachers.Units;

/** Drawn pairs as they are, which is what the theory assumes. */
final class DrawnViews implements PreparedViews {
    private final Pairs pairs;
    private final Ensemble ensemble;
    private final boolean swapped;

    DrawnViews(Pairs pairs, Ensemble ensemble) {
        this.pairs = pairs;
        this.ensemble = ensemble;
        swapped = Comparator.<double[]>comparingInt(row -> row.length)
                        .thenComparingDouble(row -> Dense.dot(row, row))
                        .compare(pairs.rows(View.FIRST)[0], pairs.rows(View.SECOND)[0])
                < 0;
    }

    private View given(View view) {
        return (view == View.FIRST) == swapped ? View.SECOND : View.FIRST;
    }

    @Override
    public Pairs pairs() {
        return pairs;
    }

    @Override
    public double[][] rows(View view) {
        return pairs.rows(given(view));
    }

    @Override
    public Side side(View view) {
        return ensemble.side(given(view));
    }

    @Override
    public Optional<CanonicalPairs> canonical() {
        return Optional.empty();
    }

    @Override
    public List<Student> inOriginalUnits(Units first, Units second) {
        return (swapped ? Stream.of(second, first) : Stream.of(first, second))
                .map(units -> new Student(units, new double[units.weights[0].length]))
                .toList();
    }
}
