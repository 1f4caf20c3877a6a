package org.mimax.fit.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.fit.linear.DenseMatrix;
import org.mimax.fit.linear.LeadingComponents;
import org.mimax.fit.linear.Matrix;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.Selection;
import org.mimax.fit.table.ViewData;

/**
 * Finds the {@link Imputer} that best predicts the known values of rows that it has not seen, if any beats the means. It
 * sees one view alone, so it cannot bias the test of what the views share.
 */
final class ImputerSearch {
    /** The sample has at most so many rows; and so many values, unless that leaves too few rows to learn from. */
    private static final int MOST_ROWS = 2000;

    private static final int MOST_VALUES = 2_000_000;
    private static final int LEAST_ROWS = 20;

    /** The directions double up to so many, while that helps. */
    private static final int MOST_DIRECTIONS = 16;

    /** An imputer must leave less than this share of the means' squared error, or it may have won by chance. */
    private static final double CLEARLY = 0.9;

    /** Where a few directions carry all, this share of the variance still counts as noise, which keeps the precision finite. */
    private static final double LEAST_NOISE = 1e-3;

    /** For each column: its missing values, and a model without directions. */
    private final double[] gaps;

    private final List<Imputer.Factor> plain = new ArrayList<>();
    private final double[][] sample;

    private ImputerSearch(ViewData view, double[] gaps, int[] rows) {
        this.gaps = gaps;
        sample = NumericColumn.toRows(new Selection(rows, view.rows()).of(view.columns));

        for (NumericColumn values : view.columns) {
            double[] known = Arrays.stream(values.values())
                    .filter(value -> !Double.isNaN(value))
                    .toArray();
            ColumnScale scale = ColumnScale.of(known);
            double deviation =
                    scale.scale() > 0 ? Math.sqrt(Dense.dot(known, known) / known.length) / scale.scale() : 0;
            Imputer.Factor factor = new Imputer.Factor(
                    scale.range().low(), scale.range().high(), scale.centre(), deviation, List.of(0.0));

            plain.add(factor);
        }
    }

    static Optional<Imputer> best(ViewData view) {
        double[] gaps = new double[view.width()];
        IntStream.range(0, gaps.length)
                .forEach(j -> view.columns
                        .get(j)
                        .forEach((i, value) -> gaps[j] += Double.isNaN(value) && view.has(i) ? 1 : 0));
        int[] rows = view.presentRows();
        if (Dense.mean(gaps) == 0 || rows.length < LEAST_ROWS) {
            return Optional.empty();
        }
        int size = Math.min(Math.min(rows.length, MOST_ROWS), Math.max(LEAST_ROWS, MOST_VALUES / view.width()));
        int[] order = Dense.pick(rows, Dense.shuffled(rows.length, new SplittableRandom(0)));
        return new ImputerSearch(view, gaps, Arrays.copyOf(order, size)).run();
    }

    private Optional<Imputer> run() {
        double[][] held = Arrays.copyOf(sample, sample.length / 4);
        double[][] rest = Arrays.copyOfRange(sample, held.length, sample.length);
        double ofMeans = error(
                held,
                row -> IntStream.range(0, row.length)
                        .mapToDouble(j -> plain.get(j).standard(row[j]))
                        .toArray());
        Imputer best = new Imputer(plain);
        double least = ofMeans;
        for (int count = 1; count <= MOST_DIRECTIONS && count < Math.min(rest.length - 1, gaps.length); count *= 2) {
            Imputer next = trained(rest, best, count);
            double error = error(held, row -> {
                double[] misses = next.misses(row);
                Arrays.setAll(
                        misses,
                        j -> plain.get(j).deviation() > 0
                                ? misses[j] / plain.get(j).deviation()
                                : 0);
                return misses;
            });
            if (error >= least && count > 2 * best.directions()) {
                break;
            }
            best = error < least ? next : best;
            least = Math.min(least, error);
        }
        return least < CLEARLY * ofMeans ? Optional.of(trained(sample, best, best.directions())) : Optional.empty();
    }

    /** A column counts as often as it is empty. */
    private double error(double[][] rows, UnaryOperator<double[]> misses) {
        return Stream.of(rows)
                .map(misses)
                .mapToDouble(own -> Dense.dot(gaps, Each.value(own, miss -> Double.isNaN(miss) ? 0 : miss * miss)))
                .sum();
    }

    /** The principal components of rows that an earlier model has imputed. */
    private Imputer trained(double[][] rows, Imputer earlier, int count) {
        Matrix table = new DenseMatrix(Each.row(rows, row -> {
            double[] imputed = earlier.imputed(row);
            return IntStream.range(0, row.length)
                    .mapToDouble(j -> plain.get(j).standard(imputed[j]))
                    .toArray();
        }));
        double total = Dense.mean(table.squaredLengths());
        if (total == 0) {
            return earlier;
        }
        LeadingComponents leading = new LeadingComponents(table, count);
        double[] variances = Dense.scaled(leading.values, 1.0 / rows.length);
        // Imputed values have no noise.
        long known = Stream.of(rows)
                .flatMapToDouble(Arrays::stream)
                .filter(value -> !Double.isNaN(value))
                .count();
        double noise = Math.max(
                LEAST_NOISE,
                (total - Arrays.stream(variances).sum())
                        / (gaps.length - variances.length)
                        * rows.length
                        * gaps.length
                        / known);
        double[] sizes = Each.value(variances, variance -> Math.sqrt(Math.max(0, variance / noise - 1)));
        double[][] directions = Dense.transpose(leading.directions);
        return new Imputer(IntStream.range(0, gaps.length)
                .mapToObj(j -> new Imputer.Factor(
                        plain.get(j).low(),
                        plain.get(j).high(),
                        plain.get(j).mean(),
                        plain.get(j).deviation() * Math.sqrt(noise),
                        Arrays.stream(Dense.hadamard(directions[j], sizes))
                                .boxed()
                                .toList()))
                .toList());
    }
}
