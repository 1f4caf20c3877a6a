package org.mimax.data;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;

/**
 * The test of the null hypothesis that views are independent, given what a {@link Design} holds fixed. It needs no fit, and
 * assumes nothing of the distribution but that each allowed rearrangement of a view's rows is as likely as the given order.
 *
 * <p>Each view is decomposed as U √e Wᵀ with Σe = 1, and C = U₁ᵀ P U₂ for a rearrangement P. The statistics are Σ w₁ᵢ w₂ⱼ Cᵢⱼ² for w = e,
 * which is the RV coefficient of Robert and Escoufier (1976), and for w = e/(e + λ); and the largest singular value of C, which is the
 * first canonical correlation. Each is summed over the pairs of views and standardised over the rearrangements, and their
 * maximum is compared. The seed only draws the rearrangements.
 */
public final class PermutationTest {
    private static final int DRAWS = 999;

    /** The least p-value. */
    public static final double LEAST = 1.0 / (1 + DRAWS);

    /** The first is so large that its weights are those of the RV coefficient. */
    private static final double[] RIDGES = {1e3, 0.1, 0.01};

    /** The index of the ridge whose statistic a first look takes. */
    private static final int MIDDLE_RIDGE = 1;

    /** A rearrangement may take so many multiplications. Beyond that, only the leading components count. */
    private static final double MOST_WORK = 8e6;

    /** Up to so many, the whole test is as quick as any shortcut. */
    private static final double QUICK_WORK = 3e5;

    /** A first look takes so many rows and components. Its many draws add only 0.0002 to the rate of false alarms. */
    public static final int GLANCE_ROWS = 300;

    private static final int GLANCE_COMPONENTS = 6;
    private static final int GLANCE_DRAWS = 4999;

    /** At a true p of 0.01, so few draws give a larger p than this about once in a thousand times. */
    private static final int FEW_DRAWS = 39;

    private static final double HOPELESS = 0.1;

    private static final int LEARNT_DIRECTIONS = 4;
    private static final int POWER_STEPS = 20;
    private static final int NEIGHBOURS = 5;

    /** A smaller share of the variance is rounding, and so is a smaller difference between standardised statistics. */
    private static final double ROUNDING = 1e-9;

    /** Which rearrangements the null hypothesis allows. By default, any. */
    public interface Design {
        /** The sets of rows within which a view is rearranged, as indices into the given rows. */
        default List<int[]> strata(int view, int[] rows) {
            return List.of(IntStream.range(0, rows.length).toArray());
        }

        /** A stratum is shifted in a circle, cut into runs of so many rows, and those are shuffled. A time series needs long ones. */
        default int run() {
            return 1;
        }

        /** Whether the rows of a stratum may still differ in their spread, in all views at once. Only their directions then count. */
        default boolean spreadsDiffer() {
            return false;
        }
    }

    private final List<double[][]> views;
    private final Design design;
    private final int[] rows;

    /**
     * Prepares a test.
     *
     * @param views the principal components of each, the largest first, with zeros in a row that lacks the view. Any first part
     *     of the rows must be a fair sample.
     */
    public PermutationTest(List<double[][]> views, Design design) {
        this(views, design, IntStream.range(0, views.get(0).length).toArray());
    }

    private PermutationTest(List<double[][]> views, Design design, int[] rows) {
        this.views = views;
        this.design = design;
        this.rows = rows;
    }

    /** About the least p-value that the design can give, by the rearrangements of the second view. */
    public double least() {
        double arrangements = design.strata(1, rows).stream()
                .flatMapToInt(part -> IntStream.concat(IntStream.of(part.length), IntStream.range(1, runs(part))))
                .asDoubleStream()
                .reduce(1, (a, b) -> a * b);
        return Math.max(LEAST, 1 / arrangements);
    }

    private int runs(int[] stratum) {
        return Math.max(1, stratum.length / design.run());
    }

    /** Whether a first look already gives the least p-value, so that a large test can be spared. */
    public boolean isObvious(long seed) {
        List<Components> few = components(Arrays.copyOf(rows, Math.min(rows.length, GLANCE_ROWS)), GLANCE_COMPONENTS);
        double observed = statistics(few, Components::unmoved)[MIDDLE_RIDGE];
        SplittableRandom random = new SplittableRandom(seed);
        return IntStream.range(0, GLANCE_DRAWS)
                .allMatch(draw -> statistics(few, view -> view.rearranged(random))[MIDDLE_RIDGE] < observed - ROUNDING);
    }

    /**
     * The share of the rearrangements that are as extreme as the given order. In views that are too large for all their components, a
     * weak direction may lie among the others. It is then learnt from three quarters of the rows and tested on the rest, with a
     * Bonferroni correction.
     */
    public double pValue(long seed) {
        return pValue(DRAWS, seed);
    }

    /** Whether p is at most 0.01. A few draws rule that out for most independent views. */
    public boolean rejects(long seed) {
        return pValue(FEW_DRAWS, seed) <= HOPELESS && pValue(seed) <= 0.01;
    }

    private double pValue(int draws, long seed) {
        int widest = views.stream().mapToInt(view -> view[0].length).max().orElseThrow();
        int width = IntStream.iterate(widest, most -> most - 1)
                .filter(most -> most == 1 || work(most) <= MOST_WORK)
                .findFirst()
                .orElseThrow();
        Optional<PermutationTest> learnt =
                rows.length == views.get(0).length && rows.length >= 2 * widest && work(widest) > QUICK_WORK
                        ? Optional.of(learnt())
                        : Optional.empty();
        if (learnt.filter(test -> test.isObvious(seed)).isPresent()) {
            return LEAST;
        }
        if (width == widest || learnt.isEmpty()) {
            return pValue(components(rows, width), draws, seed);
        }
        return Math.min(
                1, 2 * Math.min(learnt.get().pValue(draws, seed), pValue(components(rows, width), draws, seed)));
    }

    private double work(int most) {
        double[] widths = views.stream()
                .mapToDouble(view -> Math.min(most, view[0].length))
                .toArray();
        return rows.length * (Math.pow(Arrays.stream(widths).sum(), 2) - Dense.dot(widths, widths)) / 2;
    }

    /** The test of the last quarter of the rows, along the directions that a regularised CCA finds in the others. */
    private PermutationTest learnt() {
        int cut = rows.length - rows.length / 4;
        List<double[][]> whitened =
                views.stream().map(PermutationTest::whitened).toList();
        List<double[][]> variates = whitened.stream()
                .map(own -> {
                    double[][] cross = whitened.stream()
                            .filter(other -> other != own)
                            .flatMap(other -> Stream.of(
                                    Products.transposeTimes(Arrays.copyOf(other, cut), Arrays.copyOf(own, cut))))
                            .toArray(double[][]::new);
                    int count = Math.min(LEARNT_DIRECTIONS, own[0].length);
                    return Products.times(own, Dense.transpose(Eigen.largest(Products.gram(cross), count).vectors));
                })
                .toList();
        return new PermutationTest(variates, design, Arrays.copyOfRange(rows, cut, rows.length));
    }

    /** The ridge is a third of the mean variance. */
    private static double[][] whitened(double[][] view) {
        double[] variances = Dense.squaredLengths(Dense.transpose(view));
        double ridge = Dense.mean(variances) / 3 + Double.MIN_NORMAL;
        double[] factors = Each.value(variances, variance -> 1 / Math.sqrt(variance + ridge));
        return Each.row(view, row -> Dense.hadamard(row, factors));
    }

    /** The views are sorted by a figure of their content, so that their given order cannot matter. */
    private List<Components> components(int[] some, int most) {
        return IntStream.range(0, views.size())
                .mapToObj(v -> new Components(
                        Each.row(Dense.pick(views.get(v), some), row -> Arrays.copyOf(row, Math.min(most, row.length))),
                        design.strata(v, some)))
                .sorted(Comparator.comparingDouble(view -> (float) view.leverages[MIDDLE_RIDGE][0]))
                .toList();
    }

    private double pValue(List<Components> all, int draws, long seed) {
        long[] seeds = new SplittableRandom(seed).longs(draws + 1L).toArray();
        double[][] statistics = IntStream.rangeClosed(0, draws)
                .parallel()
                .mapToObj(draw -> {
                    SplittableRandom random = new SplittableRandom(seeds[draw]);
                    return statistics(all, view -> draw == 0 ? view.unmoved() : view.rearranged(random));
                })
                .toArray(double[][]::new);
        double[] maxima = Each.value(new double[draws + 1], zero -> Double.NEGATIVE_INFINITY);
        for (double[] values : Dense.transpose(statistics)) {
            double mean = Dense.mean(values);
            double[] centred = Dense.centred(values);
            double deviation = Math.sqrt(Dense.dot(centred, centred) / values.length);
            if (deviation > ROUNDING * Math.abs(mean) + Double.MIN_NORMAL) {
                Arrays.setAll(maxima, draw -> Math.max(maxima[draw], centred[draw] / deviation));
            }
        }
        return Arrays.stream(maxima).filter(own -> own >= maxima[0] - ROUNDING).count() / (draws + 1.0);
    }

    /** The first view stays in its order. */
    private static double[] statistics(List<Components> all, Function<Components, int[]> order) {
        Interruption.check();
        List<int[]> orders = Stream.concat(
                        Stream.of(all.get(0).unmoved()), all.stream().skip(1).map(order))
                .toList();
        double[] sums = new double[RIDGES.length + 1];
        for (int a = 0; a < all.size(); a++) {
            for (int b = 0; b < a; b++) {
                Dense.add(sums, 1, all.get(a).statistics(orders.get(a), all.get(b), orders.get(b)));
            }
        }
        return sums;
    }

    /** By the power method. Any fixed number of steps leaves the test exact. */
    private static double largestSingularValue(double[][] matrix) {
        double[] direction = matrix[Dense.largest(Dense.squaredLengths(matrix))];
        double length = 0;
        for (int step = 0; step < POWER_STEPS && Dense.dot(direction, direction) > 0; step++) {
            double[] image = Dense.times(matrix, Dense.unit(direction));
            length = Math.sqrt(Dense.dot(image, image));
            direction = Dense.transposeTimes(matrix, image);
        }
        return length;
    }

    /** One view, centred within its strata and decomposed. */
    private final class Components {
        private final List<int[]> strata;
        private final int[] given;
        private final double[][] scores;

        /** For each ridge: each component's weight, and each row's weighted squared length. */
        private final double[][] weights = new double[RIDGES.length][];

        private final double[][] leverages = new double[RIDGES.length][];

        Components(double[][] values, List<int[]> strata) {
            this.strata = strata;
            given = IntStream.range(0, values.length).toArray();
            centre(values);
            if (design.spreadsDiffer()) {
                Arrays.setAll(values, i -> Dense.unitOrZero(values[i]));
                centre(values);
            }
            double total = Arrays.stream(Dense.squaredLengths(values)).sum();
            Optional<PrincipalComponents> found =
                    total > 0 ? Optional.of(new PrincipalComponents(values, ROUNDING)) : Optional.empty();
            double[] shares =
                    found.map(own -> Dense.scaled(own.values, 1 / total)).orElse(new double[1]);
            scores = found.map(PrincipalComponents::scores).orElse(new double[values.length][1]);
            for (int k = 0; k < RIDGES.length; k++) {
                double ridge = RIDGES[k];
                double[] own = Each.value(shares, share -> share * (1 + ridge) / (share + ridge));
                weights[k] = own;
                leverages[k] = Stream.of(scores)
                        .mapToDouble(row -> Dense.dot(own, Dense.hadamard(row, row)))
                        .toArray();
            }
        }

        /** A row of which only rounding is left becomes 0. */
        private void centre(double[][] values) {
            for (int[] part : strata) {
                double[] mean = new double[values[0].length];
                Arrays.stream(part).forEach(i -> Dense.add(mean, 1.0 / part.length, values[i]));
                for (int i : part) {
                    Dense.add(values[i], -1, mean);
                    if (Dense.dot(values[i], values[i]) <= ROUNDING * ROUNDING * Dense.dot(mean, mean)) {
                        Arrays.fill(values[i], 0);
                    }
                }
            }
        }

        int[] unmoved() {
            return given;
        }

        int[] rearranged(SplittableRandom random) {
            int[] order = new int[scores.length];
            for (int[] part : strata) {
                int runs = runs(part);
                int shift = random.nextInt(part.length);
                int filled = 0;
                for (int run : Dense.shuffled(runs, random)) {
                    int from = runs == part.length ? run : (int) ((long) run * part.length / runs);
                    int to = runs == part.length ? run + 1 : (int) ((run + 1L) * part.length / runs);
                    for (int k = from + shift; k < to + shift; k++) {
                        order[part[filled++]] = part[k < part.length ? k : k - part.length];
                    }
                }
            }
            return order;
        }

        /** Each row's weighted product with the one that is so many places on. */
        private double[] products(int ridge, int[] order, int lag) {
            double[] products = new double[Math.max(0, order.length - lag)];
            for (int i = 0; i < products.length; i++) {
                double[] first = scores[order[i]];
                double[] second = scores[order[i + lag]];
                for (int a = 0; a < first.length; a++) {
                    products[i] += weights[ridge][a] * first[a] * second[a];
                }
            }
            return products;
        }

        /**
         * The sums leave out each row's product with itself, which says only how noisy the row is. In a series they also leave out the
         * products of neighbours, since wide views would show that both were whitened imperfectly.
         */
        double[] statistics(int[] order, Components other, int[] otherOrder) {
            double[][] cross = Products.transposeTimes(Dense.pick(scores, order), Dense.pick(other.scores, otherOrder));

            double[] all = new double[RIDGES.length + 1];
            for (int k = 0; k < RIDGES.length; k++) {
                double sum = 0;
                for (int a = 0; a < cross.length; a++) {
                    for (int b = 0; b < cross[a].length; b++) {
                        sum += weights[k][a] * other.weights[k][b] * cross[a][b] * cross[a][b];
                    }
                }
                for (int i = 0; i < order.length; i++) {
                    sum -= leverages[k][order[i]] * other.leverages[k][otherOrder[i]];
                }
                for (int lag = 1; design.run() > 1 && lag <= NEIGHBOURS; lag++) {
                    sum -= 2 * Dense.dot(products(k, order, lag), other.products(k, otherOrder, lag));
                }
                all[k] = sum;
            }
            // With more components than that, it would be 1 for every rearrangement.
            boolean varies = cross.length + cross[0].length < scores.length - strata.size();
            all[RIDGES.length] = varies ? largestSingularValue(cross) : 0;
            return all;
        }
    }
}
