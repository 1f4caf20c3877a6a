package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.fit.linear.Basis;
import org.mimax.fit.table.Dataset;

/** The verdict with no options, on views that only look related. */
class VerdictTest extends MadeUpFiles {
    private static double[][] noise(int rows, SplittableRandom random) {
        return Basis.gaussians(rows, 4, random);
    }

    private static double[][] walk(int rows, SplittableRandom random) {
        double[][] steps = noise(rows, random);
        IntStream.range(1, rows).forEach(i -> Dense.add(steps[i], 1, steps[i - 1]));
        return steps;
    }

    private static double[][] noisy(double[][] rows, SplittableRandom random) {
        return Each.row(rows, row -> Each.value(row, value -> value + 2 * random.nextGaussian()));
    }

    static double[][] counts(double[] depths, SplittableRandom random) {
        return Arrays.stream(depths)
                .mapToObj(depth -> IntStream.range(0, 15)
                        .mapToDouble(j -> random.doubles((int) (100 * depth))
                                .filter(draw -> draw < 0.003 * (j + 1))
                                .count())
                        .toArray())
                .toArray(double[][]::new);
    }

    private static String csv(String header, double[][] rows) {
        return Stream.of(rows)
                .map(row -> Arrays.stream(row).mapToObj(String::valueOf).collect(Collectors.joining(",", "", "\n")))
                .collect(Collectors.joining("", header + "\n", ""));
    }

    private static Fitting unrelated(String kind, SplittableRandom random) {
        double[] depths =
                random.doubles(60).map(draw -> Math.exp(3 * draw - 1.5)).toArray();
        return switch (kind) {
            case "depth" -> Fitting.of(counts(depths, random), counts(depths, random));
            case "walks" -> Fitting.of(walk(60, random), walk(60, random));
            case "subjects" -> Fitting.ofTables(PLAIN, subjects(random), subjects(random));
            case "noisy walks" ->
                Fitting.of(noisy(walk(160, random), random), noisy(walk(160, random), random))
                        .covariate("heat", random.doubles(160).toArray());
            case "wide series" ->
                Fitting.of(Basis.gaussians(60, 20, random), Basis.gaussians(60, 20, random))
                        .ordered()
                        .covariate("age", depths);
            default -> Fitting.of(noise(48, random), noise(48, random));
        };
    }

    private static DataTable subjects(SplittableRandom random) {
        double[][] effects = noise(15, random);
        double[][] rows = noise(60, random);
        Arrays.setAll(rows, i -> Dense.joined(new double[] {i % 15}, rows[i]));
        IntStream.range(0, 60).forEach(i -> Dense.add(rows[i], 2, Dense.joined(new double[1], effects[i % 15])));
        return DataTable.of(rows).names("family", "a", "b", "c", "d");
    }

    /** Without the right design, each kind but the plain one gives a false alarm in most runs. */
    @ParameterizedTest
    @ValueSource(strings = {"plain", "depth", "walks", "noisy walks", "wide series", "subjects"})
    void whatCanBeSeenIsAllowedFor(String kind) {
        assertThat(alarms(kind, 40)).isLessThan(9);
    }

    /** By the binomial law, this fails with the probability 0.003 at a rate of 5%, and with 0.9997 at 10%. */
    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"plain", "depth", "walks", "subjects"})
    void falseAlarmsKeepToTheirLevel(String kind) {
        assertThat(alarms(kind, 1000)).isLessThanOrEqualTo(70);
    }

    private static long alarms(String kind, int runs) {
        return IntStream.range(0, runs)
                .parallel()
                .filter(run -> unrelated(kind, new SplittableRandom(run))
                                .seed(run)
                                .threads(1)
                                .pValue()
                        <= 0.05)
                .count();
    }

    @Test
    void theSeedMovesPOnlyByItsMonteCarloError() {
        Fitting fitting = unrelated("plain", new SplittableRandom(1));
        DoubleSummaryStatistics all = IntStream.range(0, 5)
                .mapToDouble(seed -> fitting.seed(seed).pValue())
                .summaryStatistics();
        assertThat(all.getMax() - all.getMin()).isLessThan(5 * 0.5 / Math.sqrt(1000));
        assertThat(fitting.classes(3).fit().pValue()).isEqualTo(fitting.pValue());
    }

    @Test
    void aSeriesIsSeenInTheOrderOfItsFile() throws IOException {
        SplittableRandom random = new SplittableRandom(2);
        UnaryOperator<String> withIds = table -> withColumn(table, "id", i -> "s" + i * 37 % 100);
        Findings found = fit(
                PLAIN.id("id"),
                withIds.apply(csv("a,b,c,d", walk(100, random))),
                withIds.apply(csv("w,x,y,z", walk(100, random))));
        assertThat(found.verdict()).contains("as a time series");
    }

    @Test
    void rowsThatAreSortedByClassKeepThePlainTest() {
        SplittableRandom random = new SplittableRandom(3);
        double[][][] views = {noise(90, random), noise(90, random)};
        Stream.of(views).forEach(view -> IntStream.range(0, 90).forEach(i -> view[i][i / 30] += 5));
        assertThat(Fitting.of(views).classes(3).fit().verdict())
                .isEqualTo("The views share something: p = 0.001 or less, on all 90 rows.");
    }

    @Test
    void filesThatWereEachSortedGetNoVerdict() throws IOException {
        SplittableRandom random = new SplittableRandom(4);
        double[][][] views = {noise(60, random), noise(60, random)};
        Stream.of(views).forEach(view -> Arrays.sort(view, Comparator.comparingDouble(row -> row[1])));
        String[] texts = {csv("a,b,c,d", views[0]), csv("w,x,y,z", views[1])};
        Findings found = fit(PLAIN, texts);
        assertThat(found.pValue()).isNaN();
        assertThat(found.report())
                .contains("No verdict: ", "left.csv is sorted by 'b'", "ordered()")
                .doesNotContain("p = ");
        found.model().save(directory.resolve("m.json"));
        assertThat(noticesOfPredicting(Model.load(directory.resolve("m.json")), texts))
                .anyMatch(notice -> notice.contains("No verdict"));
    }

    @Test
    void aSeriesWithAShortMemoryIsSeenUnderNoise() {
        SplittableRandom random = new SplittableRandom(8);
        double[][][] views = {noise(300, random), noise(300, random)};
        Stream.of(views).forEach(view -> IntStream.range(1, 300).forEach(i -> Dense.add(view[i], 0.9, view[i - 1])));
        assertThat(Fitting.of(noisy(views[0], random), noisy(views[1], random))
                        .classes(2)
                        .fit()
                        .verdict())
                .contains("as a time series");
    }

    @Test
    void countsInTimeOrderAreThinnedToOneDepth() {
        SplittableRandom random = new SplittableRandom(7);
        double[] depths = random.doubles(200, 0.3, 8).toArray();
        double[][][] views = {counts(depths, random), counts(depths, random)};
        assertThat(Fitting.of(views).ordered().classes(2).refits(0).fit().verdict())
                .startsWith("Nothing shared was found")
                .contains("on the deepest", "thinned to one depth");

        IntStream.range(0, depths.length)
                .filter(i -> random.nextBoolean())
                .forEach(i -> Stream.of(views).forEach(view -> view[i][0] += Math.rint(10 * depths[i])));
        assertThat(Fitting.of(views).ordered().pValue()).isLessThanOrEqualTo(0.01);

        views[0][0][0] += 0.5;
        assertThat(Fitting.of(views)
                        .counts(1, 2)
                        .ordered()
                        .classes(2)
                        .refits(0)
                        .fit()
                        .report())
                .contains("No verdict: ", "needs whole counts")
                .doesNotContain("chance gives");
    }

    @Test
    void failedRowsDoNotSetTheDepthOfASeries() {
        SplittableRandom random = new SplittableRandom(8);
        double[] depths = IntStream.range(0, 200)
                .mapToDouble(i -> i % 6 == 0 ? 0.05 : random.nextDouble(2, 8))
                .toArray();
        double[][][] views = {counts(depths, random), counts(depths, random)};
        IntStream.range(0, depths.length)
                .filter(i -> random.nextBoolean())
                .forEach(i -> Stream.of(views).forEach(view -> view[i][0] += Math.rint(10 * depths[i])));

        assertThat(Fitting.of(views).counts(1, 2).ordered().pValue()).isLessThanOrEqualTo(0.01);
    }

    /** Neighbours that are alike may be a series, subjects or many small classes, and only the user knows which. */
    @Test
    void countsThatOnlyLookLikeASeriesAreNotCalledUnrelated() {
        SplittableRandom random = new SplittableRandom(9);
        double[][][] views = {walk(200, random), walk(200, random)};
        double[] depths = random.doubles(200, 1, 5).toArray();
        Stream.of(views)
                .forEach(view -> Arrays.setAll(
                        view, i -> Each.value(view[i], level -> Math.rint(50 * depths[i] * Math.exp(level / 10)))));

        assertThat(Fitting.of(views).counts(1, 2).classes(2).refits(0).fit().verdict())
                .contains("No verdict: consecutive rows are alike", "ordered()", "group(");
    }

    @Test
    void groupsThatAreSeriesAreNotShuffled() {
        SplittableRandom random = new SplittableRandom(6);
        String[] subjects = IntStream.range(0, 200).mapToObj(i -> "s" + i / 20).toArray(String[]::new);
        assertThat(Fitting.of(walk(200, random), walk(200, random))
                        .groups(subjects)
                        .classes(2)
                        .fit()
                        .verdict())
                .endsWith("on all 10 groups.");
    }

    @Test
    void aViewMayBeAbsentFromTheFirstRows() {
        double[][][] views = new Clusters(1, 600, Clusters.even(2), 2, 3, 3, 3).views;
        IntStream.range(0, 520).forEach(i -> Arrays.fill(views[2][i], Double.NaN));
        assertThat(Fitting.of(views).pValue()).isEqualTo(0.001);
    }

    @Test
    void aRoundedCopyIsLeftOut() {
        double[] weights = new SplittableRandom(5).doubles(60, 50, 100).toArray();
        Dataset data = dataset(
                PLAIN,
                withColumn(LEFT, "kg", i -> Math.rint(10 * weights[i]) / 10),
                withColumn(RIGHT, "lb", i -> Math.round(2.2046 * weights[i])));
        assertThat(columns(data, 1)).containsExactly("a", "b", "c");
    }
}
