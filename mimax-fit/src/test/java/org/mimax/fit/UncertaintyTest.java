package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;
import org.mimax.data.Matching;

/** Refits, and the choice of the number of classes. */
class UncertaintyTest {
    private static double sureness(Findings found) {
        return Stream.of(found.probabilities())
                .mapToDouble(own -> own[Dense.largest(own)])
                .average()
                .orElseThrow();
    }

    @Test
    void clearClassesAreStableAndSure() {
        Clusters data = new Clusters(1, 200, Clusters.even(3), 2, 10, 10);
        Findings found = Fitting.of(data.views).classes(3).fit();
        assertThat(data.error(found.classes())).isZero();
        assertThat(found.classStability()).containsOnly(new double[] {1}, within(1e-12));
        assertThat(found.rowStability()).hasSize(200).containsOnly(1);
        assertThat(sureness(found)).isGreaterThan(0.99);
        assertThat(found.warnings()).isEmpty();
        assertThat(found.candidates()).isEmpty();
    }

    /** Twelve like clusters can be made into three classes in many ways. */
    @Test
    void classesThatAnotherSeedWouldChangeAreDoubted() {
        Fitting fitting = Fitting.of(new Clusters(2, 240, Clusters.even(12), 1, 300, 300).views)
                .classes(3);
        Findings found = fitting.fit();
        double moved = 1
                - Matching.bestSum(ContingencyTable.of(
                                found.classes(), fitting.seed(1).fit().classes(), 3)
                        .joint);
        assertThat(1 - sureness(found)).isGreaterThan(moved / 2).isGreaterThan(0.1);
        assertThat(found.warnings())
                .anyMatch(warning -> warning.contains("when the fit is repeated on random subsets"));
        assertThat(1 - sureness(fitting.refits(0).fit())).isLessThan(0.02);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 300})
    void onNoiseTheProbabilitiesAreNearTheShares(int width) {
        Findings found = Fitting.of(new Clusters(3, 300, Clusters.even(2), 0, width, width).views)
                .fit();
        double largestShare = Stream.of(Dense.transpose(found.probabilities()))
                .mapToDouble(Dense::mean)
                .max()
                .orElseThrow();
        assertThat(sureness(found)).isLessThan(largestShare + 0.15);
        assertThat(Arrays.stream(found.classStability())).allMatch(stability -> stability < 0.75);
        assertThat(found.report()).contains("try boundary(Boundary.BEST)");
    }

    /** Two views alone must stay about as sure as all, however many there were. */
    @Test
    void manyViewsAreAsModestAsTheirRefits() {
        double[][][] views = new Clusters(2, 240, Clusters.even(12), 1, 60, 60, 60, 60, 60, 60).views;
        Findings found = Fitting.of(views).classes(3).fit();
        assertThat(1 - sureness(found)).isGreaterThan((1 - Dense.mean(found.rowStability())) / 2);
        assertThat(Stream.of(found.model().views(1, 2).probabilities(views[0], views[1]))
                        .mapToDouble(own -> own[Dense.largest(own)])
                        .average()
                        .orElseThrow())
                .isCloseTo(sureness(found), within(0.1));
    }

    @Test
    void oneFitHasNoStability() throws IOException {
        Findings found = Fitting.of(new Clusters(1, 60, Clusters.even(2), 2, 4, 4).views)
                .refits(0)
                .fit();
        StringBuilder out = new StringBuilder();
        found.writeAssignments(out);
        assertThat(out.toString().lines()).first().isEqualTo("class,probability,class1,class2,stability");
        assertThat(out.toString().lines().skip(1)).allMatch(line -> line.endsWith(","));
        assertThat(found.classStability()).containsOnly(Double.NaN);
        assertThat(found.report()).doesNotContain("stability");
    }

    @Test
    void theNumberOfClassesIsFoundOnAnyNumberOfThreads() {
        Fitting fitting = Fitting.of(new Clusters(4, 300, Clusters.even(4), 1.5, 10, 10).views)
                .classes(2, 6);
        Findings found = fitting.threads(1).fit();
        assertThat(found.candidates()).extracting(Candidate::classes).containsExactly(2, 3, 4, 5, 6);
        assertThat(found.candidates())
                .filteredOn(Candidate::isChosen)
                .extracting(Candidate::classes)
                .containsExactly(4);
        assertThat(found.model().classNames()).hasSize(4);
        assertThat(found.report()).containsPattern("4  linear .* chosen");
        assertThat(fitting.threads(3).fit().probabilities()).isDeepEqualTo(found.probabilities());
    }

    @Test
    void aRangeStartsAtTheClassesThatAreLabelled() {
        String[] labels =
                IntStream.range(0, 60).mapToObj(i -> i < 3 ? "kind" + i : "").toArray(String[]::new);
        assertThat(Fitting.of(new Clusters(1, 60, Clusters.even(3), 2, 4, 4).views)
                        .labels(labels)
                        .classes(2, 4)
                        .fit()
                        .candidates())
                .extracting(Candidate::classes)
                .containsExactly(3, 4);
    }

    @Test
    void whatCannotBeDoneIsRefused() {
        Fitting fitting = Fitting.of(new Clusters(1, 20, Clusters.even(2), 2, 4, 4).views);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fitting.classes(5, 3))
                .withMessageContaining("largest number of classes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fitting.refits(1))
                .withMessageContaining("unless it is 0");

        assertThatIllegalArgumentException()
                .isThrownBy(fitting.classes(2, 11)::fit)
                .withMessageContaining("for 11 classes");
    }
}
