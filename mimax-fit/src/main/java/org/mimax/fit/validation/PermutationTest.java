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
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.transform.Kernel;
import org.mimax.fit.transform.Pipeline;
import org.mimax.fit.transform.ScaledRows;

/** The permutation tests of the null hypothesis that the views are independent. A unit is some rows, which are averaged. */
public final class PermutationTest {
    /** Keeps a class that hardly occurs from dominating the statistic. */
    private static final double RARE = 0.01;

    /** No more rows of a unit are worth averaging. */
    private static final int MOST_AVERAGED = 100;

    /** Nor, for the kernel, are more than these worth their time. */
    private static final int MOST_FOR_KERNEL = 20;

    private final List<Pipeline> views;

    /** The rows of the whole fit. */
    final int[] all;

    final int[] held;

    /** For each view and held-out row, the class probabilities of a fit that has not seen it. */
    private final List<double[][]> outputs;

    /** Whether a curved boundary was asked for, so that similarity need not be straight either. */
    private final boolean curved;

    PermutationTest(List<Pipeline> views, int[] all, int[] held, List<double[][]> outputs, boolean curved) {
        this.views = views;
        this.all = all;
        this.held = held;
        this.outputs = outputs;
        this.curved = curved;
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
                few ? basisOfFeatures(all.length + " rows") : held.length + " held-out rows");
    }

    /** The p-value of the held-out classes' agreement. The units are indices into the held-out rows. */
    double ofClasses(List<int[]> units, Supplier<int[]> rearrangement) {
        // In an order of their own, so that the order of the views cannot matter.
        List<double[][]> weighted = IntStream.range(0, views.size())
                .mapToObj(v -> Dense.transpose(means(
                        averaged(v, held, units, MOST_AVERAGED), k -> outputs.get(v)[k], outputs.get(v)[0].length)))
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
        List<double[][]> similarities = IntStream.range(0, views.size())
                .mapToObj(v -> similarity(v, units))
                .sorted(Comparator.comparingDouble(similarity -> (float) Dense.dot(similarity[0], similarity[0])))
                .toList();
        return Permutations.pValueOfPairs(similarities, rearrangement);
    }

    /** What that test rests on, in words. */
    String basisOfFeatures(String units) {
        return "all " + units + (curved && !usesKernel() ? " (for straight relations only)" : "");
    }

    /** The kernel also sees a spread that follows the covariates, which their strata hold only roughly. */
    private boolean usesKernel() {
        return curved && views.get(0).covariates().isEmpty();
    }

    /** The features are those of all rows, whatever was fitted, since held-out rows would stand out in every view at once. */
    private double[][] similarity(int view, List<int[]> units) {
        Pipeline pipeline = views.get(view);
        ScaledRows scaled = new ScaledRows(pipeline, Dense.pick(all, pipeline.present(all)));
        IntFunction<double[]> features = k -> NumericColumn.toRows(
                scaled.residuals.apply(scaled.centring.apply(pipeline.inputs(new int[] {all[k]}))))[0];
        double[][] straight = similarity(means(
                averaged(view, all, units, MOST_AVERAGED),
                features,
                views.get(view).view().width()));
        if (!usesKernel()) {
            return straight;
        }
        List<int[]> few = averaged(view, all, units, MOST_FOR_KERNEL);
        double[][] landmarks =
                few.stream().flatMapToInt(Arrays::stream).mapToObj(features).toArray(double[][]::new);
        double unit = landmarks.length == 0 ? 0 : Math.sqrt(Dense.mean(Dense.squaredLengths(landmarks)));
        if (unit > 0) {
            Kernel kernel = new Kernel(Each.row(landmarks, row -> Dense.scaled(row, 1 / unit)));
            double[][] ofKernel = similarity(means(
                    few,
                    k -> kernel.of(new double[][] {Dense.scaled(features.apply(k), 1 / unit)})[0],
                    landmarks.length));
            IntStream.range(0, ofKernel.length).forEach(k -> Dense.add(straight[k], 1, ofKernel[k]));
        }
        return straight;
    }

    /** The units' centred products with each other, of length 1 in all. A unit's own length says only how noisy it is. */
    private static double[][] similarity(double[][] rows) {
        double[][] gram = Products.gram(Each.row(Dense.transpose(rows), own -> centred(own, mean -> 1)));
        IntStream.range(0, gram.length).forEach(k -> gram[k][k] = 0);
        double length = Math.sqrt(Arrays.stream(Dense.squaredLengths(gram)).sum());
        return Each.row(gram, row -> Dense.scaled(row, length > 0 ? 1 / length : 0));
    }

    /** Equally many rows of each unit that has the view, or their sizes would show in both views. */
    private List<int[]> averaged(int view, int[] rows, List<int[]> units, int most) {
        List<int[]> present = units.stream()
                .map(unit -> Arrays.stream(unit)
                        .filter(k -> views.get(view).view().has(rows[k]))
                        .toArray())
                .toList();
        int count = present.stream()
                .mapToInt(unit -> unit.length)
                .filter(size -> size > 0)
                .reduce(most, Math::min);
        return present.stream()
                .map(unit -> Arrays.copyOf(unit, Math.min(count, unit.length)))
                .toList();
    }

    /** NaN for a unit without rows. */
    private static double[][] means(List<int[]> units, IntFunction<double[]> values, int width) {
        return units.stream()
                .map(unit -> {
                    double[] mean = new double[width];
                    Arrays.fill(mean, unit.length == 0 ? Double.NaN : 0);
                    Arrays.stream(unit).forEach(k -> Dense.add(mean, 1.0 / unit.length, values.apply(k)));
                    return mean;
                })
                .toArray(double[][]::new);
    }

    private static double[] centred(double[] values, DoubleUnaryOperator scaleOfMean) {
        double mean = Arrays.stream(values).filter(Double::isFinite).average().orElse(0);
        double scale = scaleOfMean.applyAsDouble(mean);
        return Each.value(values, value -> Double.isNaN(value) ? 0 : (value - mean) / scale);
    }
}
