package org.mimax.fit.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.fit.linear.Basis;
import org.mimax.fit.table.Labels;

class GraphPriorTest {
    private static final int SAMPLES = 300;
    private static final Labels NO_LABELS = Labels.none(SAMPLES);

    /** Three far clusters in the plane: thing i is in cluster i mod 3. */
    private final NeighbourGraph graph = new NeighbourGraph(
            List.of(GraphPriorTest::addNearness), IntStream.range(0, SAMPLES).toArray());

    private static void addNearness(int first, double[][] table) {
        for (double[] coordinate : clusters()) {
            for (int k = 0; k < table.length; k++) {
                double own = coordinate[first + k];
                Dense.add(table[k], -1, Each.value(coordinate, other -> (other - own) * (other - own)));
            }
        }
    }

    private static double[][] clusters() {
        double[][] coordinates = Basis.gaussians(2, SAMPLES, new SplittableRandom(1));
        Arrays.setAll(coordinates[0], i -> coordinates[0][i] + 20 * (i % 3));
        return coordinates;
    }

    private static double[][] beliefs(IntToDoubleFunction inFirstClass) {
        double[] first = IntStream.range(0, SAMPLES).mapToDouble(inFirstClass).toArray();
        return new double[][] {first, Posteriors.shifted(first, -1, 1)};
    }

    /** As in training, the prior is asked for again in each of a few sweeps, while the views' own beliefs hold. */
    private int[] withPrior(double[][] beliefs, Labels labels) {
        double[][] current = beliefs;
        for (int sweep = 0; sweep < 5; sweep++) {
            current = GraphPrior.of(graph, current, labels).appliedTo(beliefs);
        }
        return Posteriors.likeliest(current);
    }

    @Test
    void aStrayThingRejoinsItsCluster() {
        double[][] beliefs = beliefs(i -> i == 30 ? 0.1 : i % 3 == 0 ? 0.99 : 0.01);
        assertThat(withPrior(beliefs, NO_LABELS))
                .isEqualTo(
                        IntStream.range(0, SAMPLES).map(i -> i % 3 == 0 ? 0 : 1).toArray());
    }

    @Test
    void classesThatIgnoreTheClustersAreLeftAlone() {
        double[][] beliefs = beliefs(i -> i % 2 == 0 ? 0.9 : 0.1);
        assertThat(GraphPrior.of(graph, beliefs, NO_LABELS).trust).isLessThan(0.01);
        assertThat(withPrior(beliefs, NO_LABELS)).isEqualTo(Posteriors.likeliest(beliefs));
    }

    @Test
    void aFewLabelsWinOverAClusterThatIsInDoubt() {
        double[][] beliefs = beliefs(i -> new double[] {0.99, 0.01, 0.4}[i % 3]);
        Labels labels = new Labels(
                List.of("a", "b"),
                IntStream.range(0, SAMPLES)
                        .map(i -> i >= 15 ? -1 : i % 3 == 1 ? 1 : 0)
                        .toArray());
        assertThat(withPrior(beliefs, NO_LABELS)).isEqualTo(Posteriors.likeliest(beliefs));
        assertThat(withPrior(beliefs, labels))
                .isEqualTo(
                        IntStream.range(0, SAMPLES).map(i -> i % 3 == 1 ? 1 : 0).toArray());
    }
}
