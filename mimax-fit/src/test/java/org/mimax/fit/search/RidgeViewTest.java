package org.mimax.fit.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.api.internal.Dense;
import org.mimax.data.Cholesky;
import org.mimax.data.Products;
import org.mimax.fit.features.Pipeline;
import org.mimax.fit.table.Dataset;

class RidgeViewTest {
    /** Ridge regression with a free intercept on all rows but one, solved directly. */
    private static double refitted(double[][] rows, double[] target, double penalty, int left) {
        int[] others = IntStream.range(0, rows.length).filter(i -> i != left).toArray();
        double[][] design = Arrays.stream(rows)
                .map(row -> DoubleStream.concat(Arrays.stream(row), DoubleStream.of(1))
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
        double[][] cells = Lanczos.gaussians(count, width, random);
        Pipeline.Trained trained = Pipeline.linear(
                        Dataset.of(List.of(cells, cells)).views().get(0))
                .train(IntStream.range(0, count).toArray());
        double[][] rows =
                Arrays.stream(cells).map(trained.steps().get(0)::apply).toArray(double[][]::new);
        double penalty = Tuning.RIDGES[ridge] * Dense.mean(Dense.squaredLengths(rows));
        double[][] targets = Posteriors.standardise(Lanczos.gaussians(1, count, random));
        RidgeView view = new RidgeView(trained);
        assertThat(view.leaveOneOut(targets, view.project(targets), ridge)[0])
                .containsExactly(
                        IntStream.range(0, count)
                                .mapToDouble(i -> refitted(rows, targets[0], penalty, i))
                                .toArray(),
                        within(1e-9));
    }
}
