package org.mimax.fit.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.api.internal.Dense;
import org.mimax.data.Cholesky;
import org.mimax.data.Each;
import org.mimax.data.Products;
import org.mimax.fit.linear.Basis;
import org.mimax.fit.table.Limits;
import org.mimax.fit.transform.MadeUpViews;
import org.mimax.fit.transform.Pipeline;
import org.mimax.fit.transform.ScaledRows;

class RidgeViewTest {
    /** Ridge regression with a free intercept and any free covariate on some rows, solved directly. */
    private static double refitted(
            double[][] rows, double[] covariate, double[] target, double penalty, IntPredicate used, int left) {
        int[] others = IntStream.range(0, rows.length).filter(used).toArray();
        double[][] design = IntStream.range(0, rows.length)
                .mapToObj(i -> DoubleStream.concat(
                                Arrays.stream(rows[i]),
                                covariate.length == 0 ? DoubleStream.of(1) : DoubleStream.of(1, covariate[i]))
                        .toArray())
                .toArray(double[][]::new);
        double[][] normal = Products.gram(Dense.pick(design, others));
        IntStream.range(0, rows[0].length).forEach(j -> normal[j][j] += penalty);
        return Dense.dot(
                design[left],
                Cholesky.solve(normal, Dense.transposeTimes(Dense.pick(design, others), Dense.pick(target, others))));
    }

    @ParameterizedTest
    @CsvSource({"40, 5, 0", "40, 5, 7", "15, 60, 2", "15, 60, 11"})
    void leaveOneOutIsWhatRefittingGives(int count, int width, int ridge) {
        SplittableRandom random = new SplittableRandom(1);
        double[][] cells = Basis.gaussians(count, width, random);
        int[] all = IntStream.range(0, count).toArray();
        Regressors trained = Regressors.of(MadeUpViews.pipeline(cells), all, Limits::isExact);
        double[][] rows = new ScaledRows(MadeUpViews.pipeline(cells), all).matrix.toRows();
        double penalty = Tuning.RIDGES[ridge] * Dense.mean(Dense.squaredLengths(rows));
        double[][] targets = Posteriors.standardise(Basis.gaussians(1, count, random));
        RidgeView view = new RidgeView(trained, count, Optional.empty());
        assertThat(view.smoother.regression().leaveOneOut(targets, ridge)[0])
                .containsExactly(
                        IntStream.range(0, count)
                                .mapToDouble(i -> refitted(rows, new double[0], targets[0], penalty, k -> k != i, i))
                                .toArray(),
                        within(1e-9));
    }

    /**
     * Sparse rows of unequal length, which are alike within a group and have a flat tail. A row's own target would come back
     * with a weight of 0.1 to 0.6 here, if nothing took it out.
     */
    @ParameterizedTest
    @CsvSource({"1, 200, 5", "1, 900, 6", "1, 900, 8", "5, 900, 6", "40, 400, 6"})
    void theIterativeMethodComesNearTheExactOne(int size, int width, int ridge) {
        int count = 600;
        SplittableRandom random = new SplittableRandom(3);
        double[][] ofGroups = Basis.gaussians(count / size, width, random);
        double[][] cells = Basis.gaussians(count, width, random);
        for (int i = 0; i < count; i++) {
            Dense.add(cells[i], 1, ofGroups[i / size]);
            double threshold = 1.5 + i % 2;
            cells[i] = Each.value(cells[i], cell -> cell > threshold ? 1 : 0);
        }
        Pipeline pipeline = MadeUpViews.pipeline(
                cells,
                IntStream.range(0, 3)
                        .mapToObj(batch -> IntStream.range(0, count)
                                .mapToDouble(i -> i % 3 == batch ? 1 : 0)
                                .toArray())
                        .toArray(double[][]::new));
        Optional<int[]> groups = Optional.of(
                        IntStream.range(0, count).map(i -> i / size).toArray())
                .filter(own -> size > 1);
        List<RidgeView> views = Stream.of(true, false)
                .map(exact -> new RidgeView(
                        Regressors.of(pipeline, IntStream.range(0, count).toArray(), (rows, columns) -> exact),
                        count,
                        groups))
                .toList();
        double[][] targets = views.get(0).beyondCovariates(Posteriors.standardise(Basis.gaussians(20, count, random)));
        List<double[]> predictions = views.stream()
                .map(view -> Stream.of(view.smoother.regression().leaveOneOut(targets, ridge))
                        .flatMapToDouble(Arrays::stream)
                        .toArray())
                .toList();
        assertThat(Dense.dot(Dense.unit(predictions.get(0)), Dense.unit(predictions.get(1))))
                .isGreaterThan(0.97);
        double[] excess = predictions.get(1);
        Dense.add(excess, -1, predictions.get(0));
        assertThat(Dense.dot(
                                excess,
                                Stream.of(targets)
                                        .flatMapToDouble(Arrays::stream)
                                        .toArray())
                        / excess.length)
                .isCloseTo(0, within(0.01));
    }

    /** A batch that is one group cannot be predicted from the others, so its mean must stay 0 whatever single precision rounds. */
    @Test
    void roundingIsNotMagnifiedWhereEachGroupIsABatch() {
        int count = 600;
        SplittableRandom random = new SplittableRandom(4);
        int[] groups = IntStream.range(0, count).map(i -> i % 6).toArray();
        double[][] batches = Posteriors.oneHot(groups, 6);
        Pipeline pipeline = MadeUpViews.pipeline(Basis.gaussians(count, 150, random), batches);
        RidgeView view = new RidgeView(
                Regressors.of(pipeline, IntStream.range(0, count).toArray(), Limits::isExact),
                count,
                Optional.of(groups));
        double[][] targets = view.beyondCovariates(Posteriors.standardise(Basis.gaussians(1, count, random)));

        double[] predictions = view.smoother.regression().leaveOneOut(targets, 3)[0];

        assertThat(Dense.times(batches, predictions)).containsOnly(new double[] {0}, within(1e-4));
    }

    /** The covariates are fitted without a penalty, and what they alone predict is no part of the prediction. */
    @ParameterizedTest
    @CsvSource({"1, 5", "1, 60", "4, 5", "4, 60", "15, 2"})
    void soIsLeavingOutAGroupBesideCovariates(int size, int width) {
        int count = 45;
        SplittableRandom random = new SplittableRandom(2);
        double[][] cells = Basis.gaussians(count, width, random);
        double[] ages = Basis.gaussians(1, count, random)[0];
        Pipeline pipeline = MadeUpViews.pipeline(cells, ages);
        int[] all = IntStream.range(0, count).toArray();
        Regressors trained = Regressors.of(pipeline, all, Limits::isExact);
        double[][] rows = new ScaledRows(pipeline, all).matrix.toRows();
        double penalty = Tuning.RIDGES[7] * Dense.mean(Dense.squaredLengths(rows));
        int[] groups = IntStream.range(0, count).map(i -> i / size).toArray();
        RidgeView view = new RidgeView(trained, count, Optional.of(groups).filter(own -> size > 1));
        double[][] targets = view.beyondCovariates(Posteriors.standardise(Basis.gaussians(1, count, random)));
        double[][] predictions = view.smoother.regression().leaveOneOut(targets, 7);
        view.undoLeak(predictions, targets);
        for (int i = 0; i < count; i++) {
            int left = i;
            IntPredicate others = k -> groups[k] != groups[left];
            assertThat(predictions[0][i])
                    .isCloseTo(
                            refitted(rows, ages, targets[0], penalty, others, i)
                                    - refitted(new double[count][0], ages, targets[0], 0, others, i),
                            within(1e-5));
        }
    }
}
