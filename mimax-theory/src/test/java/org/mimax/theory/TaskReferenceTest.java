package org.mimax.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.mimax.theory.Cases.assertClose;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.mimax.api.CurvePoint;
import org.mimax.api.LearningCurve;
import org.mimax.api.Transition;

/** Every row of the reference tables for priors, spectra, labels and classes, which a separate implementation computed. */
class TaskReferenceTest {
    private static LearningCurve curve(ArgumentsAccessor row, String start) {
        LearningCurve curve = Cases.setting(row.getString(0), row.getString(1), "per-input", row.getDouble(2))
                .noise(row.getDouble(3))
                .labels(row.getDouble(4))
                .classShare(row.getDouble(5))
                .curve();
        return start.equals("global") ? curve : curve.fromUninformedStart();
    }

    private static void assertErrors(CurvePoint point, ArgumentsAccessor row, int column, double tolerance) {
        assertClose(point.first().error(), row.getDouble(column), tolerance);
        assertClose(point.second().error(), row.getDouble(column + 1), tolerance);
        assertClose(point.first().bayesError(), row.getDouble(column + 2), tolerance);
        assertClose(point.second().bayesError(), row.getDouble(column + 3), tolerance);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/task-curves.csv", numLinesToSkip = 1)
    void taskCurves(ArgumentsAccessor row) {
        CurvePoint point = curve(row, row.getString(7)).at(row.getDouble(6));
        assertErrors(point, row, 8, 1e-9);
        assertThat(point.potential()).isCloseTo(row.getDouble(12), within(1e-9 * Math.abs(row.getDouble(12)) + 1e-13));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/task-transitions.csv", numLinesToSkip = 1)
    void taskTransitions(ArgumentsAccessor row) throws Exception {
        String key = row.toList().subList(0, 7).stream().map(String::valueOf).collect(Collectors.joining(",", "", ","));
        long rows = Files.readAllLines(
                        Path.of(getClass().getResource("/task-transitions.csv").toURI()))
                .stream()
                .filter(line -> line.startsWith(key))
                .count();
        assertThat(curve(row, row.getString(6)).transitions())
                .hasSize((int) rows)
                .anySatisfy(transition -> {
                    assertThat(transition.isContinuous())
                            .isEqualTo(row.getString(7).equals("continuous"));
                    assertClose(transition.alpha(), row.getDouble(8), 1e-9);
                    transition.spinodalAlpha().ifPresent(born -> assertClose(born, row.getDouble(9), 1e-9));
                });
    }

    private static Setting classes(ArgumentsAccessor row, String partner) {
        return Cases.setting("perceptron", partner, "per-input", row.getDouble(1))
                .noise(row.getDouble(2))
                .classes(row.getInteger(0));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvFileSource(resources = "/class-curves.csv", numLinesToSkip = 1)
    void classCurves(ArgumentsAccessor row) {
        LearningCurve curve = classes(row, row.getString(4)).curve();
        assertThat(curve.accuracy()).isEqualTo(row.getInteger(0) == 3 ? 1e-6 : 1e-3);
        double tolerance = row.getDouble(12) + curve.accuracy();
        CurvePoint point = curve.at(row.getDouble(3));
        assertErrors(point, row, 7, tolerance);
        assertThat(point.potential()).isCloseTo(row.getDouble(11), within(tolerance * (row.getDouble(11) + 1)));
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvFileSource(resources = "/class-transitions.csv", numLinesToSkip = 1)
    void classTransitions(ArgumentsAccessor row) {
        LearningCurve curve = classes(row, "perceptron").curve();
        assertClose(curve.fromUninformedStart().transitions().get(0).alpha(), row.getDouble(4), 1e-9);
        assertThat(curve.transitions()).hasSize(1);
        Transition transition = curve.transitions().get(0);
        assertThat(transition.isContinuous()).isEqualTo(row.getString(3).equals("continuous"));
        if (!transition.isContinuous()) {
            assertClose(transition.alpha(), row.getDouble(5), row.getDouble(11) + 1e-3);
            assertClose(transition.spinodalAlpha().orElseThrow(), row.getDouble(6), row.getDouble(11) + 1e-3);
            assertClose(transition.after().first().q(), row.getDouble(7), row.getDouble(12) + 1e-2);
            assertClose(transition.after().second().error(), row.getDouble(10), row.getDouble(12) + 1e-2);
        }
    }
}
