package org.mimax.fit.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AdviceTest {
    private static final int THINGS = 300;
    private static final int[] NO_LABELS =
            IntStream.generate(() -> -1).limit(THINGS).toArray();

    /** Three far clusters in the plane: thing i is in cluster i mod 3. */
    private final NeighbourGraph graph = new NeighbourGraph(clusters());

    private static double[][] clusters() {
        double[][] coordinates = Lanczos.gaussians(2, THINGS, new SplittableRandom(1));
        Arrays.setAll(coordinates[0], i -> coordinates[0][i] + 20 * (i % 3));
        return coordinates;
    }

    private static double[][] beliefs(IntToDoubleFunction inFirstClass) {
        double[] first = IntStream.range(0, THINGS).mapToDouble(inFirstClass).toArray();
        return new double[][] {first, Soft.shifted(first, -1, 1)};
    }

    /** As in training, the advice is asked for again in each of a few sweeps, while the views' own beliefs hold. */
    private int[] advised(double[][] beliefs, int[] labels) {
        double[][] current = beliefs;
        for (int sweep = 0; sweep < 5; sweep++) {
            current = Advice.ofNeighbours(graph, current, labels).appliedTo(beliefs);
        }
        return Soft.hard(current);
    }

    @Test
    void aStrayThingRejoinsItsCluster() {
        double[][] beliefs = beliefs(i -> i == 30 ? 0.1 : i % 3 == 0 ? 0.99 : 0.01);
        assertThat(advised(beliefs, NO_LABELS))
                .isEqualTo(
                        IntStream.range(0, THINGS).map(i -> i % 3 == 0 ? 0 : 1).toArray());
    }

    @Test
    void classesThatIgnoreTheClustersAreLeftAlone() {
        double[][] beliefs = beliefs(i -> i % 2 == 0 ? 0.9 : 0.1);
        assertThat(Advice.ofNeighbours(graph, beliefs, NO_LABELS).trust).isLessThan(0.01);
        assertThat(advised(beliefs, NO_LABELS)).isEqualTo(Soft.hard(beliefs));
    }

    @Test
    void aFewLabelsWinOverAClusterThatIsInDoubt() {
        double[][] beliefs = beliefs(i -> new double[] {0.99, 0.01, 0.4}[i % 3]);
        int[] labels = NO_LABELS.clone();
        IntStream.range(0, 15).forEach(i -> labels[i] = i % 3 == 1 ? 1 : 0);
        assertThat(advised(beliefs, NO_LABELS)).isEqualTo(Soft.hard(beliefs));
        assertThat(advised(beliefs, labels))
                .isEqualTo(
                        IntStream.range(0, THINGS).map(i -> i % 3 == 1 ? 1 : 0).toArray());
    }
}
