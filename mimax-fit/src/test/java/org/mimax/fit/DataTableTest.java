package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mimax.api.internal.Dense;

/** A table in memory is read as its CSV file is. */
class DataTableTest extends MadeUpFiles {

    private static final DataTable FIRST = DataTable.of(numbers(LEFT));
    private static final DataTable SECOND = DataTable.of(numbers(RIGHT));

    private static String[] ids(IntFunction<Object> id) {
        return IntStream.range(0, 60).mapToObj(i -> id.apply(i).toString()).toArray(String[]::new);
    }

    @Test
    void namesIdsAndWordsGiveTheModelOfTheFiles() throws IOException {
        String left = withColumn(withColumn(LEFT, "kind", i -> i % 3 == 0 ? "Red" : "blue"), "id", i -> "t" + i);
        String right = withColumn(RIGHT, "id", i -> "t" + (i < 58 ? i : i + 5));
        double[][] cells = IntStream.range(0, 60)
                .mapToObj(i -> Dense.joined(new double[] {i % 3 == 0 ? 0 : 1}, numbers(LEFT)[i]))
                .toArray(double[][]::new);
        DataTable[] tables = {
            DataTable.of(cells)
                    .names("kind", "a", "b", "c")
                    .levels(0, "Red", " blue")
                    .ids(ids(i -> "t" + i)),
            SECOND.names("x", "y", "z").ids(ids(i -> "t" + (i < 58 ? i : i + 5)))
        };
        Findings ofFiles = fit(PLAIN.id("id"), left, right);
        Findings ofTables = Fitting.ofTables(PLAIN.id("id"), tables).fit();
        assertThat(ofTables.ids()).hasSize(62).isEqualTo(ofFiles.ids());
        assertThat(ofTables.probabilities()).isDeepEqualTo(ofFiles.probabilities());
        assertThat(predict(ofTables.model(), left, right)).isEqualTo(predict(ofFiles.model(), left, right));

        Predictions predicted = ofFiles.model().predictTables(PLAIN.id("id"), tables);
        assertThat(predicted.ids()).isEqualTo(ofFiles.ids());
        assertThat(predicted.probabilities()[7]).containsExactly(ofFiles.probabilities()[7], within(1e-12));
        assertThat(predicted.scores(2)[7]).containsExactly(ofFiles.model().scores(2, numbers(RIGHT)[7]));
        assertThat(predicted.scores(2)[59][0]).isNaN();
        assertThat(predicted.notices()).singleElement().asString().startsWith("4 ids are not in every table");
    }

    @Test
    void withoutNamesAllKindsHaveTheSamePositions() throws IOException {
        Findings found = Fitting.ofTables(PLAIN, sparse(numbers(LEFT)), SECOND).fit();
        assertThat(found.notices()).noneMatch(notice -> notice.contains("header") || notice.contains("left out"));
        assertThat(found.classes())
                .isEqualTo(Fitting.of(numbers(LEFT), numbers(RIGHT)).fit().classes());
        Predictions swapped = found.model().predictTables(PLAIN, FIRST, sparse(numbers(RIGHT)));
        assertThat(swapped.notices()).isEmpty();
        assertThat(swapped.probabilities()).isDeepEqualTo(found.model().probabilities(numbers(LEFT), numbers(RIGHT)));
        assertThat(predict(found.model().views(1), LEFT)).hasLineCount(61);
    }

    @Test
    void aBlockOfMemoryIsReadEitherWay() {
        Model model = Fitting.ofTables(PLAIN, FIRST, SECOND).fit().model().views(1);
        Function<double[][], DoubleBuffer> block = lines -> DoubleBuffer.wrap(
                Stream.of(lines).flatMapToDouble(Arrays::stream).toArray());
        for (DataTable table : List.of(
                DataTable.ofRows(60, 3, block.apply(numbers(LEFT))),
                DataTable.ofColumns(60, 3, block.apply(Dense.transpose(numbers(LEFT)))))) {
            assertThat(model.predictTables(PLAIN, table).probabilities())
                    .isDeepEqualTo(model.probabilities(numbers(LEFT)));
        }
    }

    @Test
    void everyRowKeepsItsPlace() {
        Model model = Fitting.ofTables(PLAIN, FIRST, SECOND).fit().model();
        double[][] rows = {{Double.NaN, Double.NaN, Double.NaN}, numbers(RIGHT)[0], numbers(RIGHT)[1]};
        Predictions predicted =
                model.views(2).predictTables(PLAIN.id("id"), DataTable.of(rows).ids("a", "# b", "Total"));
        assertThat(predicted.ids()).containsExactly("a", "# b", "Total");
        assertThat(predicted.probabilities()[0][0]).isNaN();
        assertThat(predicted.probabilities()[2])
                .containsExactly(model.views(2).predict(rows[2]).probabilities());
        assertThat(predicted.scores(1)[2][0]).isNaN();
    }

    @Test
    void theMetadataMayBeATable() {
        DataTable about = DataTable.ofColumns(
                        60,
                        1,
                        DoubleBuffer.wrap(
                                IntStream.range(0, 60).mapToDouble(i -> i % 2).toArray()))
                .names("batch");
        Findings found = Fitting.ofTables(PLAIN.metadata(about), FIRST, SECOND)
                .remove("batch")
                .classesFromZero()
                .fit();
        assertThat(found.notices()).contains("removed 'batch' from every view, as 2 levels");
        assertThat(found.model().classNames()).containsExactly("0", "1");
    }

    @Test
    void badCellsAreRefusedWithTheirPlace() {
        double[][] rows = numbers(RIGHT);
        rows[41][2] = Double.NEGATIVE_INFINITY;
        for (DataTable table : List.of(DataTable.of(rows), sparse(rows))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(Fitting.ofTables(PLAIN, FIRST, table)::fit)
                    .withMessageStartingWith("row 41 of view 2 has -Infinity in column 2");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(Fitting.ofTables(PLAIN, FIRST.levels(2, "a", "b"), SECOND)::fit)
                .withMessageEndingWith("whose levels are 0 to 1");
        for (int[] places : new int[][] {{1, 1}, {2, 1}, {-1, 0}, {0, 3}}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> DataTable.ofSparse(3, new int[] {0, 2}, places, new double[2]))
                    .withMessage("the indices of row 0 must rise within 0 to 2");
        }
    }
}
