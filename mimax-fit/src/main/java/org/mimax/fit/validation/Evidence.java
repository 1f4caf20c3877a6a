package org.mimax.fit.validation;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.Permutations;
import org.mimax.data.Products;
import org.mimax.fit.features.Ensemble;
import org.mimax.fit.features.Pipeline;

/** What a test may look at. A unit is some rows, which are averaged. */
public final class Evidence {
    /** Keeps a class that hardly occurs from dominating the statistic. */
    private static final double RARE = 0.01;

    /** No more rows of a unit are worth averaging. */
    private static final int MOST_AVERAGED = 100;

    private final List<Pipeline> views;

    /** The rows of the whole fit. */
    final int[] all;

    final int[] held;

    /** For each view and held-out row, the class probabilities of a fit that has not seen it. */
    private final List<double[][]> outputs;

    /** The fit of all rows, of which only the features are used: no other view has had a say in them. */
    private final Ensemble whole;

    Evidence(List<Pipeline> views, int[] all, int[] held, List<double[][]> outputs, Ensemble whole) {
        this.views = views;
        this.all = all;
        this.held = held;
        this.outputs = outputs;
        this.whole = whole;
    }

    static List<int[]> singly(int count) {
        return IntStream.range(0, count).mapToObj(k -> new int[] {k}).toList();
    }

    /** The test of single rows, given how those of a stratum are rearranged and in how many ways. */
    Significance byRows(
            Strata strata,
            Function<Strata.Blocks, Supplier<int[]>> rearrangement,
            ToDoubleFunction<Strata.Blocks> ways) {
        boolean few = all.length < RowDesign.FEW;
        Strata.Blocks blocks = strata.ofRows(few ? all : held, k -> 0);
        Supplier<int[]> orders = rearrangement.apply(blocks);
        return Significance.of(
                few ? ofFeatures(singly(all.length), orders) : ofClasses(singly(held.length), orders),
                ways.applyAsDouble(blocks),
                few ? "all " + all.length + " rows" : held.length + " held-out rows");
    }

    /** The p-value of the held-out classes' agreement. The units are indices into the held-out rows. */
    double ofClasses(List<int[]> units, Supplier<int[]> rearrangement) {
        // In an order of their own, so that the order of the views cannot matter.
        List<double[][]> weighted = IntStream.range(0, views.size())
                .mapToObj(v -> Dense.transpose(means(v, held, units, k -> outputs.get(v)[k], outputs.get(v)[0].length)))
                .sorted(Comparator.comparingDouble(p -> (float) Arrays.stream(p[0])
                        .filter(Double::isFinite)
                        .map(x -> x * x)
                        .sum()))
                .map(byClass -> Dense.transpose(Each.row(byClass, own -> centred(own, mean -> Math.sqrt(mean + RARE)))))
                .toList();
        return Permutations.pValue(weighted, rearrangement);
    }

    /** The p-value of the RV coefficient: whether units that are alike in one view are so in the others. They index all rows. */
    double ofFeatures(List<int[]> units, Supplier<int[]> rearrangement) {
        List<double[][]> likenesses = IntStream.range(0, views.size())
                .mapToObj(v -> means(
                        v,
                        all,
                        units,
                        k -> whole.classifiers.get(v).plain(views.get(v).row(all[k])),
                        views.get(v).view().width()))
                .map(rows -> likeness(Each.row(Dense.transpose(rows), own -> centred(own, mean -> 1))))
                .sorted(Comparator.comparingDouble(likeness -> (float) Dense.dot(likeness[0], likeness[0])))
                .toList();
        return Permutations.pValueOfPairs(likenesses, rearrangement);
    }

    /** The units' products with each other, of length 1 in all. A unit's own length says only how noisy it is. */
    private static double[][] likeness(double[][] columns) {
        double[][] gram = Products.gram(columns);
        IntStream.range(0, gram.length).forEach(k -> gram[k][k] = 0);
        double length = Math.sqrt(Arrays.stream(Dense.squaredLengths(gram)).sum());
        return Each.row(gram, row -> Dense.scaled(row, length > 0 ? 1 / length : 0));
    }

    /** NaN for a unit that lacks the view. All others average equally many rows, or their sizes would show in both views. */
    private double[][] means(int view, int[] rows, List<int[]> units, IntFunction<double[]> values, int width) {
        List<int[]> present = units.stream()
                .map(unit -> Arrays.stream(unit)
                        .filter(k -> views.get(view).view().has(rows[k]))
                        .toArray())
                .toList();
        int count = present.stream()
                .mapToInt(unit -> unit.length)
                .filter(size -> size > 0)
                .reduce(MOST_AVERAGED, Math::min);
        return present.stream()
                .map(unit -> {
                    double[] mean = new double[width];
                    Arrays.fill(mean, unit.length == 0 ? Double.NaN : 0);
                    Arrays.stream(unit).limit(count).forEach(k -> Dense.add(mean, 1.0 / count, values.apply(k)));
                    return mean;
                })
                .toArray(double[][]::new);
    }

    private static double[] centred(double[] values, DoubleUnaryOperator scaleOfMean) {
        double mean = Arrays.stream(values).filter(Double::isFinite).average().orElse(0);
        double scale = scaleOfMean.applyAsDouble(mean);
        return Each.cell(values, value -> Double.isNaN(value) ? 0 : (value - mean) / scale);
    }
}
