package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;
import org.mimax.data.Matching;

class FittingTest {
    @ParameterizedTest
    @CsvSource({"300, 2, 10, 1.2", "120, 3, 600, 0.4", "900, 25, 40, 1.2", "3000, 4, 12, 1.5", "12, 2, 3, 9"})
    void findsClearClassesInAnyShape(int rows, int classes, int width, double spread) {
        Clusters data = new Clusters(1, rows, Clusters.even(classes), spread, width, width + 1);
        assertThat(data.error(Fitting.of(data.views).classes(classes).fit().classes()))
                .isLessThan(0.01);
    }

    /** The floor is twice the error of a classifier that knows the centres, and 0.02, in the mean over five draws. */
    @ParameterizedTest
    @CsvSource({"400, 2, 20, 0.4", "400, 4, 20, 0.5", "150, 3, 200, 0.3", "1000, 8, 15, 0.8"})
    @Tag("slow")
    void staysNearTheBestPossibleWhereClassesOverlap(int rows, int classes, int width, double spread) {
        List<Clusters> draws = IntStream.range(0, 5)
                .mapToObj(seed -> new Clusters(seed, rows, Clusters.even(classes), spread, width, width))
                .toList();
        double best = draws.stream()
                .mapToDouble(data -> data.error(data.nearestCentres()))
                .average()
                .orElseThrow();
        assertThat(draws.stream()
                        .mapToDouble(data -> data.error(
                                Fitting.of(data.views).classes(classes).fit().classes()))
                        .average()
                        .orElseThrow())
                .isLessThan(2 * best + 0.02);
    }

    @Test
    void findsARareClassInThreeViewsWithEmptyAndWildCells() {
        Clusters data = new Clusters(2, 800, new double[] {0.65, 0.3, 0.05}, 1.2, 8, 12, 10);
        new SplittableRandom(1).ints(600, 0, 800 * 8).forEach(cell -> data.views[0][cell / 8][cell % 8] = Double.NaN);
        data.views[1][7][3] = -9999;
        Findings found = Fitting.of(data.views).classes(3).fit();
        assertThat(IntStream.range(0, 800)
                        .filter(i -> found.classes()[i] != data.classes[i])
                        .count())
                .as("numbered by size")
                .isLessThan(4);
        assertThat(found.pValue()).isEqualTo(0.001);

        IntFunction<int[]> classesOf = found::classes;
        double onFittedRows = IntStream.rangeClosed(1, 3)
                .mapToDouble(view -> ContingencyTable.of(classesOf.apply(view), classesOf.apply(view % 3 + 1), 3)
                        .information())
                .average()
                .orElseThrow();
        assertThat(found.mutualInformation()).isCloseTo(onFittedRows, within(0.1));
        assertThat(found.notices())
                .anyMatch(notice -> notice.contains("-9999 at row 7 in 'column 4'"))
                .anyMatch(notice -> notice.contains("missing values"));
        assertThat(Arrays.stream(found.model().probabilities(data.views))
                        .mapToInt(Dense::largest)
                        .toArray())
                .isEqualTo(found.classes());
    }

    /** The paper's problem has no clusters at all, so nothing but the agreement shows the class. */
    @Test
    void findsTheSideOfAPlaneInGaussianInputs() {
        double[][][] views = new Clusters(3, 500, Clusters.even(1), 0, 50, 50).views;
        IntStream.range(0, 500).forEach(i -> views[1][i][0] = Math.copySign(views[1][i][0], views[0][i][0]));
        int[] found = Fitting.of(views).fit().classes(1);
        assertThat(Matching.bestSum(ContingencyTable.of(
                                found,
                                Arrays.stream(views[0])
                                        .mapToInt(row -> row[0] > 0 ? 1 : 0)
                                        .toArray(),
                                2)
                        .joint))
                .isGreaterThan(0.9);
    }

    @ParameterizedTest
    @CsvSource({"300, 2", "300, 3", "600, 5", "2800, 3"})
    void batchesThatOneViewAloneShowsAreNotTheClasses(int rows, int classes) {
        Clusters data = new Clusters(5, rows, Clusters.even(classes), 0.8, 15, 15);
        double[][] batches = new Clusters(6, rows, Clusters.even(classes), 2.5, 15).views[0];
        IntStream.range(0, rows).forEach(i -> Dense.add(data.views[0][i], 1, batches[i]));
        assertThat(data.error(Fitting.of(data.views).classes(classes).fit().classes()))
                .isLessThan(0.1);
    }

    @Test
    void aFewLabelsNameTheClasses() {
        Clusters data = new Clusters(4, 300, Clusters.even(3), 1.5, 8, 8);
        Set<Integer> seen = new HashSet<>();
        List<String> names = List.of("pear", "Apple", "fig");
        Findings found = Fitting.of(data.views)
                .labels(Arrays.stream(data.classes)
                        .mapToObj(c -> seen.add(c) ? names.get(c) : null)
                        .toArray(String[]::new))
                .fit();
        assertThat(found.model().classNames()).containsExactly("Apple", "fig", "pear");
        assertThat(IntStream.range(0, 300)
                        .filter(i -> !found.model()
                                .predict(data.views[0][i], data.views[1][i])
                                .className()
                                .equals(names.get(data.classes[i])))
                        .count())
                .isLessThan(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    @Tag("slow")
    void unitsOrdersConstantsAndThreadsChangeNoClass(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int classes = 2 + random.nextInt(4);
        Clusters data = new Clusters(
                seed,
                seed == 0 ? 2900 : 40 + random.nextInt(300),
                Clusters.even(classes),
                0.6,
                random.ints(2 + seed % 2, 3, 60).toArray());
        List<double[][]> changed = new ArrayList<>(Arrays.stream(data.views)
                .map(view -> {
                    int[] sources = Dense.shuffled(view[0].length + 2, random);
                    double[] factors = random.doubles(sources.length, -8, 8)
                            .map(power -> Math.copySign(Math.pow(10, power), random.nextGaussian()))
                            .toArray();
                    double[] offsets = random.doubles(sources.length, -100, 100).toArray();
                    return Arrays.stream(view)
                            .map(row -> IntStream.range(0, sources.length)
                                    .mapToDouble(j ->
                                            factors[j] * (offsets[j] + (sources[j] < row.length ? row[sources[j]] : 0)))
                                    .toArray())
                            .toArray(double[][]::new);
                })
                .toList());
        Collections.reverse(changed);
        Findings plain =
                Fitting.of(data.views).classes(classes).seed(seed).threads(1).fit();
        Findings other = Fitting.of(changed.toArray(double[][][]::new))
                .classes(classes)
                .seed(seed)
                .fit();
        assertThat(other.classes()).isEqualTo(plain.classes());
        assertThat(other.classes(changed.size())).isEqualTo(plain.classes(1));
        assertThat(other.pValue()).isEqualTo(plain.pValue());
        assertThat(Fitting.of(data.views)
                        .classes(classes)
                        .seed(seed)
                        .threads(5)
                        .fit()
                        .model()
                        .probabilities(data.views))
                .isDeepEqualTo(plain.model().probabilities(data.views));
    }

    /** Over 72 alarms in 1,000 runs have the probability 0.001 at a true rate of 5%, and 0.998 at 10%. */
    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"independent", "entered twice", "in time order"})
    void independentViewsRarelyShareAnything(String kind) {
        long alarms = IntStream.range(0, 1000)
                .filter(seed -> {
                    double[][][] views = new Clusters(seed, 160, Clusters.even(1), 0, 5, 5).views;
                    for (double[][] view : views) {
                        for (int i = 1; i < view.length && !kind.equals("independent"); i++) {
                            if (kind.equals("in time order")) {
                                Dense.add(view[i], 0.9, view[i - 1]);
                            } else {
                                view[i] = view[i - i % 2];
                            }
                        }
                    }
                    return (kind.equals("in time order") ? Fitting.of(views).ordered() : Fitting.of(views))
                                    .seed(seed)
                                    .pValue()
                            <= 0.05;
                })
                .count();
        assertThat(alarms).isLessThanOrEqualTo(72);
    }

    @Test
    void theReportNamesASeriesAndShowsTheLearningCurve() {
        double[][][] views = new Clusters(1, 400, Clusters.even(2), 1, 4, 4).views;
        assertThat(Fitting.of(views).fit().report()).doesNotContain("series");
        Arrays.stream(views)
                .forEach(view -> IntStream.range(1, 400).forEach(i -> Dense.add(view[i], 0.9, view[i - 1])));
        Findings found = Fitting.of(views).withLearningCurve().fit();
        assertThat(found.report()).contains("as a time series", "Would more rows help?");
        assertThat(found.learningCurve()).containsOnlyKeys(9, 18, 37, 75, 150, 300);
    }

    @Test
    void anInterruptStopsIt() {
        Thread caller = Thread.currentThread();
        Fitting fitting = Fitting.of(new Clusters(1, 2000, Clusters.even(10), 1, 200, 200).views)
                .classes(10)
                .progress(share -> caller.interrupt());
        assertThatThrownBy(fitting::fit).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void badArraysAreNamed() {
        double[][][] views = new Clusters(1, 20, Clusters.even(2), 1, 3, 3).views;
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> Fitting.of(views[0], Arrays.copyOf(views[1], 19)).fit())
                .withMessageContainingAll("20", "19");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fitting.of(views).classes(11).fit())
                .withMessageStartingWith("the number of rows for 11 classes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fitting.of(views[0], new double[20][2]).fit())
                .withMessageContainingAll("view 2: every one of its columns is left out", "(constant)");
        views[1][4][2] = Double.POSITIVE_INFINITY;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fitting.of(views).fit())
                .withMessageContaining("row 4 of view 2 has Infinity in column 2");
    }
}
