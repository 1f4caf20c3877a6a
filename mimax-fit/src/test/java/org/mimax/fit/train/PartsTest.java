package org.mimax.fit.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mimax.api.internal.Dense;
import org.mimax.data.Eigen;
import org.mimax.data.Products;
import org.mimax.fit.linear.Basis;
import org.mimax.fit.linear.Lanczos;
import org.mimax.fit.table.Labels;
import org.mimax.fit.table.Limits;
import org.mimax.fit.transform.MadeUpViews;

/** The search's parts, each against what it must give. */
class PartsTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void theCalibrationFindsTheGainAndBiasesThatMadeItsTargets() {
        double[][] predictions = Basis.gaussians(3, 5000, random);
        double[][] wanted = Posteriors.softmax(predictions, 2.5, new double[] {1, 0, -1});
        Calibration calibration = new Calibration(wanted);
        IntStream.range(0, 20).forEach(step -> calibration.improve(predictions, 1, wanted));
        assertThat(calibration.gain).isCloseTo(2.5, within(1e-3));
        assertThat(calibration.biases).containsExactly(new double[] {1, 0, -1}, within(1e-3));
    }

    @Test
    void lanczosFindsTheLeadingEigenvectors() {
        double[][] matrix = Products.gram(Basis.gaussians(60, 40, random));
        double[][] found = Lanczos.of(block -> Products.times(block, matrix), Basis.gaussians(2, 40, random), 40)
                .orElseThrow()
                .leading(2);
        IntStream.range(0, 2)
                .forEach(k -> assertThat(Math.abs(Dense.dot(found[k], Eigen.of(matrix).vectors[k])))
                        .isCloseTo(1, within(1e-9)));
    }

    @Test
    void theInformationIsOverTheEntropyAndIgnoresAHandfulOfRows() {
        NormalisedInformation information = new NormalisedInformation(2, 1000);
        assertThat(information.of(new double[][] {{0.5, 0}, {0, 0.5}}))
                .isCloseTo(Math.log(2) / (Math.log(2) + 0.05), within(1e-12));
        assertThat(information.of(new double[][] {{0.25, 0.25}, {0.25, 0.25}})).isZero();
        assertThat(information.of(new double[][] {{0.997, 0}, {0, 0.003}})).isZero();
    }

    /** Wide views could agree perfectly on noise, if a row's own target came back to it. */
    @Test
    void coTrainingFindsNoLikelihoodInWideNoise() {
        List<RidgeView> views = Stream.of(Basis.gaussians(200, 600, random), Basis.gaussians(200, 600, random))
                .map(view -> new RidgeView(
                        Regressors.of(
                                MadeUpViews.pipeline(view),
                                IntStream.range(0, 200).toArray(),
                                Limits::isExact),
                        200,
                        Optional.empty()))
                .toList();
        CoTraining state = new CoTraining(
                        views,
                        Posteriors.oneHot(random.ints(200, 0, 2).toArray(), 2),
                        Tuning.SEARCHING,
                        Labels.none(200))
                .run(Tuning.SEARCH_SWEEPS, 0, joint -> GraphPrior.NONE);
        assertThat(state.likelihood).isLessThan(Tuning.CLEAR_LIKELIHOOD);
    }
}
