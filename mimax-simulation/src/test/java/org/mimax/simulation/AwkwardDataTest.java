package org.mimax.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.internal.Dense;
import org.mimax.data.Products;

/** Data that is not the theory's: strong, wild, sparse, repeated or short of rank. */
class AwkwardDataTest {
    /** Two views of Gaussian columns, with ±shift added to column 0 in even and odd rows. One view's best error is Φ(−shift). */
    private static double[][][] shifted(int pairs, int inputs, double shift, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[][][] views = independent(pairs, inputs, random::nextGaussian);
        for (double[][] view : views) {
            IntStream.range(0, pairs).forEach(i -> view[i][0] += i % 2 == 0 ? shift : -shift);
        }
        return views;
    }

    private static double[][][] independent(int pairs, int inputs, DoubleSupplier cell) {
        Supplier<double[][]> view = () -> Stream.generate(
                        () -> DoubleStream.generate(cell).limit(inputs).toArray())
                .limit(pairs)
                .toArray(double[][]::new);
        return new double[][][] {view.get(), view.get()};
    }

    private static int[] outputs(Fit fit, double[][] rows) {
        return Arrays.stream(rows).mapToInt(fit.first()::output).toArray();
    }

    private static Fit fit(Learner learner, double[][][] views) {
        return learner.fit(PairedData.of(views[0], views[1]));
    }

    private static void assertFinds(double[][][] views, double mostError) {
        for (Learner learner : List.of(Learners.amp(), Learners.cca(), Learners.imax())) {
            Fit fit = fit(learner, views);
            int[] outputs = outputs(fit, views[0]);
            double wrong = IntStream.range(0, outputs.length)
                            .filter(i -> (outputs[i] > 0) != (i % 2 == 0))
                            .count()
                    / (double) outputs.length;
            assertThat(fit.status()).as("%s", learner).isEqualTo(Fit.Status.CONVERGED);
            assertThat(Math.min(wrong, 1 - wrong)).as("%s", learner).isLessThan(mostError);
        }
    }

    /** The bounds are Φ(−shift) and four standard errors. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "5000, 3, 0.7, 0.267",
        "3000, 3, 1, 0.186",
        "3000, 10, 1.5, 0.086",
        "1000, 3, 5, 0.002",
        "1000, 1, 20, 0.001"
    })
    void weakAndStrongSignalsConverge(int pairs, int inputs, double shift, double mostError) {
        for (int seed = 0; seed < 5; seed++) {
            assertFinds(shifted(pairs, inputs, shift, seed), mostError);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {9999, -999, 1e300})
    void aWildCellIsTamed(double wild) {
        double[][][] views = shifted(1000, 5, 3, 1);
        views[0][17][0] = wild;
        assertFinds(views, 0.01);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 9})
    void aFewRowsThatStandOutInBothViewsDoNotHideTheSignal(int rows) {
        for (int seed = 0; seed < 5; seed++) {
            double[][][] views = shifted(1000, 5, 2, seed);
            for (double[][] view : views) {
                IntStream.range(0, 1000).forEach(i -> view[i][4] = i < rows ? 1 : 0);
            }
            assertFinds(views, 0.042);
        }
    }

    @Test
    void aColumnOfZerosAndOneTinyNumberChangesNothing() {
        double[][][] views = shifted(1000, 5, 3, 1);
        double[][] padded =
                Arrays.stream(views[0]).map(row -> Arrays.copyOf(row, 6)).toArray(double[][]::new);
        padded[3][5] = 1e-300;
        assertThat(outputs(fit(Learners.amp(), new double[][][] {padded, views[1]}), padded))
                .isEqualTo(outputs(fit(Learners.amp(), views), views[0]));
    }

    @Tag("slow")
    @Test
    void viewsOfLowRankAndSparseCountsAreFitted() {
        double[][][] views = shifted(900, 100, 3, 1);
        Arrays.stream(views[0]).forEach(row -> System.arraycopy(row, 0, row, 50, 50));
        assertFinds(views, 0.02);
        SplittableRandom random = new SplittableRandom(2);
        double[][][] low = shifted(900, 40, 3, 1);
        low[0] = Products.times(low[0], independent(40, 200, random::nextGaussian)[0]);
        low[1] = Products.times(low[1], independent(40, 3000, random::nextGaussian)[0]);
        assertFinds(low, 0.01);
        double[][][] counts = independent(900, 120, () -> random.nextDouble() < 0.004 ? 1 : 0);
        for (double[][] view : counts) {
            IntStream.range(0, 900).forEach(i -> view[i][i % 2] = 1 + random.nextInt(2));
        }
        assertFinds(counts, 0.02);
    }

    @Test
    void hardlyMorePairsThanInputsAreCalledThat() {
        for (int seed = 0; seed < 3; seed++) {
            assertThat(fit(Learners.amp(), shifted(220, 100, 3, seed)).status()).isEqualTo(Fit.Status.TOO_FEW_PAIRS);
        }
    }

    @Test
    void aFitStopsWhenItIsInterrupted() {
        double[][][] views = shifted(300, 3000, 3, 1);
        PairedData data = PairedData.of(views[0], views[1]);
        assertThat(Learners.cca().fit(data).status()).isEqualTo(Fit.Status.TOO_FEW_PAIRS);
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> Learners.cca().fit(data)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void theLimitOfIterationsIsTheUsers() {
        for (Learner learner : List.of(Learners.amp(), Learners.imax(), Learners.gibbs(10, 1))) {
            Fit fit = fit(learner.maxIterations(2), shifted(200, 3, 1.5, 1));
            assertThat(fit.status()).isEqualTo(Fit.Status.OUT_OF_ITERATIONS);
            assertThat(fit.iterations()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void rescalingShiftingReorderingAndDuplicatingColumnsChangesNoOutput(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int inputs = 3 + random.nextInt(5);
        double[][][] views =
                shifted(seed == 0 ? 6 : 100 + random.nextInt(300), inputs, 0.7 + random.nextDouble(), seed);
        views[0][1][1] = seed % 2 == 0 ? 5000 : 0;
        double[][][] changed = Arrays.stream(views)
                .map(view -> {
                    int[] sources = IntStream.concat(
                                    Arrays.stream(Dense.shuffled(inputs, random)), random.ints(3, 0, inputs))
                            .toArray();
                    double[] factors = random.doubles(sources.length, -8, 8)
                            .map(power -> Math.copySign(Math.pow(10, power), random.nextGaussian()))
                            .toArray();
                    double[] offsets = random.doubles(sources.length, -100, 100).toArray();
                    return Arrays.stream(view)
                            .map(row -> IntStream.range(0, sources.length)
                                    .mapToDouble(j -> factors[j] * (row[sources[j]] + offsets[j]))
                                    .toArray())
                            .toArray(double[][]::new);
                })
                .toArray(double[][][]::new);
        for (Learner learner : List.of(
                Learners.amp(),
                Learners.cca(),
                Learners.imax(),
                Learners.imax(3),
                Learners.gibbs(10, 1).noise(0.1))) {
            assertThat(outputs(fit(learner, changed), changed[0]))
                    .as("%s", learner)
                    .isEqualTo(outputs(fit(learner, views), views[0]));
        }
    }

    /** In 4,000 runs, the promised rate of 1% gives more than 58 alarms with probability 0.003, and twice that rate with 0.994. */
    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"sparse", "lognormal", "cauchy", "twice"})
    void independentViewsOfAnyDistributionRarelyShowASignal(String kind) {
        SplittableRandom random = new SplittableRandom(1);
        DoubleSupplier cell = switch (kind) {
            case "sparse" -> () -> random.nextDouble() < 0.01 ? 1 : 0;
            case "lognormal" -> () -> Math.exp(2 * random.nextGaussian());
            case "cauchy" -> () -> Math.tan(Math.PI * random.nextDouble());
            default -> random::nextGaussian;
        };
        long alarms = Stream.generate(() -> independent(400, 10, cell))
                .limit(4000)
                .filter(views -> {
                    for (int i = 0; i < 200 && kind.equals("twice"); i++) {
                        views[0][200 + i] = views[0][i];
                        views[1][200 + i] = views[1][i];
                    }
                    return fit(Learners.cca(), views).converged();
                })
                .count();
        assertThat(alarms).isLessThanOrEqualTo(58);
    }
}
