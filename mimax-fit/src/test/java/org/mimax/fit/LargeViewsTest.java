package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;

/** Views that stay sparse, and those that are too large to decompose. */
class LargeViewsTest extends MadeUpFiles {
    /** LibrarySize in about a tenth of the cells. */
    private static double[][] counts(double[][] view) {
        return Each.row(view, row -> Each.value(row, cell -> Math.max(0, Math.floor(3 * cell) - 3)));
    }

    private Path matrix(String name, double[][] rows) throws IOException {
        List<String> entries = IntStream.range(0, rows.length)
                .boxed()
                .flatMap(i -> IntStream.range(0, rows[0].length)
                        .filter(j -> rows[i][j] != 0)
                        .mapToObj(j -> (i + 1) + " " + (j + 1) + " " + rows[i][j]))
                .toList();
        return Files.writeString(
                directory.resolve(name),
                "%%MatrixMarket matrix coordinate real general\n" + rows.length + " " + rows[0].length + " "
                        + entries.size() + "\n" + String.join("\n", entries));
    }

    private static String[] batches(int rows) {
        return IntStream.range(0, rows).mapToObj(i -> "b" + i % 3).toArray(String[]::new);
    }

    /** An offset fills every cell, and changes no class. */
    @ParameterizedTest
    @ValueSource(ints = {40, 400})
    void aSparseViewGivesWhatADenseOneGives(int width) {
        Clusters data = new Clusters(1, 200, Clusters.even(3), 0.5, width, 10);
        double[][] sparse = counts(data.views[0]);
        Arrays.fill(sparse[5], Double.NaN);
        sparse[6][1] = Double.NaN;
        sparse[7][2] = 1e6;
        List<Findings> both = Stream.of(sparse, Each.row(sparse, row -> Each.value(row, cell -> cell + 8)))
                .map(view -> Fitting.of(view, data.views[1])
                        .covariate("batch", batches(200))
                        .classes(3)
                        .fit())
                .toList();
        assertThat(both.get(0).report().replaceAll("such as .*", ""))
                .isEqualTo(both.get(1).report().replaceAll("such as .*", ""));
        for (int i = 0; i < 200; i++) {
            assertThat(both.get(0).probabilities()[i])
                    .containsExactly(both.get(1).probabilities()[i], within(1e-6));
        }
    }

    @Test
    void aMatrixOfCountsIsFittedAndPredictedAsItsArraysAre() throws IOException {
        Clusters data = new Clusters(2, 150, Clusters.even(3), 0.5, 320, 60);
        double[][][] views = {counts(data.views[0]), counts(data.views[1])};
        Arrays.fill(views[1][4], 0);
        Path[] files = {matrix("a.mtx", views[0]), matrix("b.mtx", views[1])};
        Findings found = Fitting.ofFiles(files).counts(1, 2).classes(3).fit();
        assertThat(found.hasView(2, 4)).isFalse();
        assertThat(found.classes())
                .isEqualTo(Fitting.of(views).counts(1, 2).classes(3).fit().classes());
        StringBuilder out = new StringBuilder();
        found.model().predictFiles(FileOptions.defaults(), out, files);
        assertThat(out.toString()
                        .lines()
                        .skip(1)
                        .mapToDouble(line -> Double.parseDouble(line.split(",", -1)[1]))
                        .toArray())
                .containsExactly(
                        Stream.of(found.probabilities())
                                .mapToDouble(own -> own[Dense.largest(own)])
                                .toArray(),
                        within(1e-9));
    }

    /** The columns come backwards and beside a further one; one is in other units, and one row is mostly filled. */
    @ParameterizedTest
    @CsvSource({"true, none", "false, none", "true, 3", "true, 0"})
    void sparseRowsGetTheScoresAndNoticesOfDenseOnes(boolean areCounts, String missing) {
        Clusters data = new Clusters(4, 120, Clusters.even(3), 0.5, 40, 10);
        double[][] rows = counts(data.views[0]);
        IntStream.range(0, 120).forEach(i -> rows[i][0] = 50 + i % 5);
        String[] names = IntStream.range(0, 40).mapToObj(j -> "c" + j).toArray(String[]::new);
        FileOptions options = FileOptions.defaults()
                .metadata(DataTable.of(Each.row(rows, row -> new double[] {row[0] + 0.5}))
                        .names("batch"));
        Fitting fitting = Fitting.ofTables(options, DataTable.of(rows).names(names), DataTable.of(data.views[1]))
                .remove("batch")
                .boundary(Boundary.LINEAR)
                .classes(3);
        Model model = (areCounts ? fitting.counts(1) : fitting).fit().model().views(1);

        IntStream.range(0, 120).forEach(i -> rows[i][0] = i % 7 == 0 ? 1 : 0);
        Arrays.fill(rows[1], 0);
        Arrays.fill(rows[2], 2);
        rows[3][5] = Double.NaN;
        int[] backwards = IntStream.range(0, 41).map(j -> 40 - j).toArray();
        double[][] turned = Each.row(rows, row -> Dense.pick(Dense.joined(row, new double[] {9}), backwards));
        String[] turnedNames = IntStream.of(backwards).mapToObj(j -> "c" + j).toArray(String[]::new);
        List<Predictions> both = Stream.of(DataTable.of(turned), sparse(turned))
                .map(table -> model.predictTables(options.missing(missing), table.names(turnedNames)))
                .toList();

        for (int i = 0; i < 120; i++) {
            double[] cells =
                    Each.value(rows[i], cell -> missing.equals(String.valueOf((int) cell)) ? Double.NaN : cell);
            double[] plain = model.scores(1, Dense.joined(cells, new double[] {50.5 + i % 5}));
            assertThat(both.get(1).scores(1)[i])
                    .containsExactly(both.get(0).scores(1)[i], within(0.0))
                    .containsExactly(plain, within(1e-12));
        }
        assertThat(both.get(1).notices()).isEqualTo(both.get(0).notices());
    }

    @Test
    @Tag("slow")
    void aViewThatIsSolvedByIterationGivesTheSameOnAnyThreads() {
        Clusters data = new Clusters(3, 2100, Clusters.even(3), 0.25, 520, 30);
        Fitting fitting = Fitting.of(counts(data.views[0]), data.views[1]).classes(3);
        Findings found = fitting.threads(1).fit();
        // With 500 columns the view is decomposed whole. Either fit gets about 50 rows wrong, give or take 7.
        Findings exact = Fitting.of(Each.row(counts(data.views[0]), row -> Arrays.copyOf(row, 500)), data.views[1])
                .classes(3)
                .fit();
        assertThat(data.error(found.classes(1)))
                .isCloseTo(data.error(exact.classes(1)), within(14.0 / 2100))
                .isLessThan(0.1);
        assertThat(fitting.threads(3).fit().probabilities()).isDeepEqualTo(found.probabilities());
    }
}
