package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.InlierRange;
import org.mimax.fit.model.Classifier;
import org.mimax.fit.model.ModelFile;
import org.mimax.fit.transform.Imputer;

class ImputerTest {
    @TempDir
    Path directory;

    /** Half of the cells are emptied. */
    private static double[][][] withGaps(Clusters data) {
        SplittableRandom random = new SplittableRandom(2);
        return Stream.of(data.views)
                .map(view -> Each.row(view, row -> Each.value(row, cell -> random.nextBoolean() ? cell : Double.NaN)))
                .toArray(double[][][]::new);
    }

    @Test
    void whereAFewDirectionsCarryAViewARowWithGapsScoresAsAWholeOneDoes() throws IOException {
        Clusters data = new Clusters(1, 400, Clusters.even(3), 4, 30, 30);
        double[][][] gappy = withGaps(data);
        Findings found = Fitting.of(gappy).classes(3).fit();
        assertThat(found.notices()).hasSize(2).allMatch(notice -> notice.endsWith("from their rows' other values"));
        found.model().save(directory.resolve("m.json"));
        assertThat(directory.resolve("m.json")).content().contains("\"filling\"");
        Model model = Model.load(directory.resolve("m.json"));
        double misses = 0;
        double squares = 0;
        for (int i = 0; i < 400; i++) {
            double[] whole = model.scores(1, data.views[0][i]);
            double[] miss = model.scores(1, gappy[0][i]);
            Dense.add(miss, -1, whole);
            misses += Dense.dot(miss, miss);
            squares += Dense.dot(whole, whole);
            assertThat(model.predict(gappy[0][i], gappy[1][i]).probabilities())
                    .containsExactly(found.probabilities()[i], within(1e-9));
        }
        // Medians would halve the scores, and so miss a quarter of the squares.
        assertThat(misses / squares).isLessThan(0.03);
    }

    /** The last column is known in one row of twenty; and in three rows, which a sample would miss. */
    @ParameterizedTest
    @ValueSource(ints = {20, 3000})
    void aColumnThatIsMostlyEmptyKeepsTheRangeOfItsCells(int every) throws IOException {
        double[][][] views = withGaps(new Clusters(1, 9000, Clusters.even(2), 4, 10, 3));
        SplittableRandom random = new SplittableRandom(5);
        IntStream.range(0, 9000)
                .forEach(i -> views[0][i][9] = i % every == 0 ? 1000 + random.nextGaussian() : Double.NaN);
        Fitting.of(views).fit().model().save(directory.resolve("m.json"));
        Classifier view = ModelFile.read(directory.resolve("m.json"))
                .ensemble()
                .classifiers
                .get(0);
        DoubleSummaryStatistics known = Stream.of(views[0])
                .mapToDouble(row -> row[9])
                .filter(Double::isFinite)
                .summaryStatistics();
        assertThat(view.steps).hasOnlyElementsOfType(Imputer.class).hasSize(1);
        assertThat(view.centring.scales().get(9).range()).isEqualTo(new InlierRange(known.getMin(), known.getMax()));
    }

    @Test
    void independentColumnsGetTheirMeans() throws IOException {
        Findings found = Fitting.of(withGaps(new Clusters(1, 400, Clusters.even(2), 0, 30, 30)))
                .refits(0)
                .fit();
        assertThat(found.notices()).hasSize(2).allMatch(notice -> notice.endsWith("with their columns' means"));
        found.model().save(directory.resolve("m.json"));
        assertThat(directory.resolve("m.json")).content().doesNotContain("\"filling\"");
    }

    @Test
    void unitsAndTheOrderOfColumnsChangeNothing() {
        double[][][] gappy = withGaps(new Clusters(3, 200, Clusters.even(3), 1.5, 12, 12));
        double[][] other = Each.row(
                gappy[0],
                row -> IntStream.range(0, 12)
                        .mapToDouble(j -> 7 - row[11 - j] * Math.pow(1e3, j))
                        .toArray());
        Findings found = Fitting.of(gappy).classes(3).fit();
        assertThat(found.notices()).anyMatch(notice -> notice.endsWith("other values"));
        assertThat(Fitting.of(other, gappy[1]).classes(3).fit().classes()).isEqualTo(found.classes());
    }
}
