package org.mimax.fit.transform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewData;

/** What every transform keeps to. */
class TransformContractTest {
    private static final int ROWS = 80;
    private static final int WIDTH = 12;

    /** Counts with gaps, of which the first columns are sparse. One row has nothing. */
    private static double[][] rows() {
        SplittableRandom random = new SplittableRandom(1);
        double[][] rows = new double[ROWS][WIDTH];
        for (double[] row : rows) {
            double level = random.nextDouble(1, 50);
            Arrays.setAll(
                    row,
                    j -> random.nextInt(10) == 0
                            ? Double.NaN
                            : j < 3 && random.nextInt(8) > 0 ? 0 : Math.rint(level * (j + 1) + random.nextInt(5)));
        }
        Arrays.fill(rows[7], Double.NaN);
        return rows;
    }

    /** Each with input as the steps before it leave that. */
    static Stream<Object[]> transforms() {
        ViewData view = MadeUpViews.of(rows());
        List<NumericColumn> age =
                List.of(NumericColumn.of(new SplittableRandom(2).doubles(ROWS).toArray()));
        Pipeline pipeline = Pipeline.of(view, own -> false, age);
        int[] all = IntStream.range(0, ROWS).toArray();
        KernelMap curve = pipeline.curved(Optional.empty()).nystrom().orElseThrow().steps;
        List<NumericColumn> centred = curve.centring().apply(pipeline.inputs(all));
        return Stream.of(
                new Object[] {new MissingCodes(Collections.nCopies(view.width(), List.of(3.0))), view.columns},
                new Object[] {LibrarySize.fit(view), view.columns},
                new Object[] {ImputerSearch.best(view).orElseThrow(), view.columns},
                new Object[] {curve.centring(), view.columns},
                new Object[] {curve.residuals(), centred},
                new Object[] {curve.kernel(), curve.residuals().apply(centred)});
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("transforms")
    void aRowDoesNotDependOnTheOthersOrOnHowItIsHeld(Transform transform, List<NumericColumn> columns) {
        double[][] before = NumericColumn.toRows(columns);
        double[][] whole = NumericColumn.toRows(transform.apply(columns));
        for (int i = 0; i < ROWS; i++) {
            assertThat(NumericColumn.toRows(transform.apply(NumericColumn.ofRows(new double[][] {before[i]})))[0])
                    .containsExactly(whole[i], within(1e-12));
            assertThat(i == 7 || Arrays.stream(whole[i]).anyMatch(Double::isFinite))
                    .isTrue();
            assertThat(Arrays.stream(whole[i])).noneMatch(value -> value.isInfinite());
        }
        assertThat(Arrays.deepEquals(NumericColumn.toRows(columns), before))
                .as("the input is unchanged")
                .isTrue();
    }

    @Test
    void theStepsOfAPipelineLeaveAnAbsentRowAbsent() {
        Pipeline pipeline = Pipeline.of(MadeUpViews.of(rows()), view -> true, List.of());
        assertThat(pipeline.steps()).isNotEmpty();
        assertThat(pipeline.view().presentRows()).hasSize(ROWS - 1).doesNotContain(7);
    }
}
