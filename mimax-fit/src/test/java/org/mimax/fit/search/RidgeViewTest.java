package org.mimax.fit.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.api.internal.Dense;
import org.mimax.data.Cholesky;
import org.mimax.data.Products;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.Pipeline;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Study;
import org.mimax.fit.table.Words;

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
        double[][] cells = Lanczos.gaussians(count, width, random);
        Pipeline.Trained trained = Pipeline.of(Dataset.of(List.of(cells, cells)))
                .get(0)
                .train(IntStream.range(0, count).toArray());
        double[][] rows = Arrays.stream(cells).map(trained.steps.get(0)::apply).toArray(double[][]::new);
        double penalty = Tuning.RIDGES[ridge] * Dense.mean(Dense.squaredLengths(rows));
        double[][] targets = Posteriors.standardise(Lanczos.gaussians(1, count, random));
        RidgeView view = new RidgeView(trained, count, Optional.empty());
        assertThat(view.leaveOneOut(targets, view.project(targets), ridge)[0])
                .containsExactly(
                        IntStream.range(0, count)
                                .mapToDouble(i -> refitted(rows, new double[0], targets[0], penalty, k -> k != i, i))
                                .toArray(),
                        within(1e-9));
    }

    /** The covariates are fitted without a penalty, and what they alone predict is no part of the prediction. */
    @ParameterizedTest
    @CsvSource({"1, 5", "1, 60", "4, 5", "4, 60", "15, 2"})
    void soIsLeavingOutAGroupBesideCovariates(int size, int width) {
        int count = 45;
        SplittableRandom random = new SplittableRandom(2);
        double[][] cells = Lanczos.gaussians(count, width, random);
        double[] ages = Lanczos.gaussians(1, count, random)[0];
        Study study = Study.PLAIN.removing(
                Map.of("age", Arrays.stream(ages).mapToObj(Words::ofNumber).toList()), new ArrayList<>());
        Pipeline pipeline = Pipeline.of(Dataset.of(List.of(cells, cells)).with(study, List.of()))
                .get(0);
        Pipeline.Trained trained = pipeline.train(IntStream.range(0, count).toArray());
        Classifier steps = new Classifier(trained.steps, new double[0][], new double[0]);
        double[][] rows = IntStream.range(0, count)
                .mapToObj(i -> steps.features(pipeline.row(i)))
                .toArray(double[][]::new);
        double penalty = Tuning.RIDGES[7] * Dense.mean(Dense.squaredLengths(rows));
        int[] groups = IntStream.range(0, count).map(i -> i / size).toArray();
        RidgeView view = new RidgeView(trained, count, Optional.of(groups).filter(own -> size > 1));
        double[][] targets = view.beyondCovariates(Posteriors.standardise(Lanczos.gaussians(1, count, random)));
        double[][] predictions = view.leaveOneOut(targets, view.project(targets), 7);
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
