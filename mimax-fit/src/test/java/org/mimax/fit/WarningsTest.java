package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;

/** Results that would mislead if nothing more were said. */
class WarningsTest {
    private static String[] labels(int rows, IntFunction<String> label) {
        return IntStream.range(0, rows).mapToObj(label).toArray(String[]::new);
    }

    @ParameterizedTest
    @CsvSource({"300, 2, 60", "300, 3, 60", "600, 2, 30", "3000, 2, 100"})
    void manyLabelsAreFollowedPastAStrongerFactor(int rows, int classes, int labelled) {
        Clusters weak = new Clusters(1, rows, Clusters.even(classes), 1.2, 8, 8);
        Clusters strong = new Clusters(2, rows, Clusters.even(classes), 4, 8, 8);
        IntStream.range(0, 2)
                .forEach(
                        v -> IntStream.range(0, rows).forEach(i -> Dense.add(strong.views[v][i], 1, weak.views[v][i])));
        assertThat(strong.error(Fitting.of(strong.views).classes(classes).fit().classes()))
                .isLessThan(0.05);
        Findings found = Fitting.of(strong.views)
                .labels(labels(rows, i -> i < labelled ? "k" + weak.classes[i] : ""))
                .fit();
        assertThat(weak.error(found.classes())).isLessThan(0.1);
        assertThat(found.report()).contains(" of " + labelled + " labelled rows got the class of their label");
        assertThat(found.warnings()).noneMatch(warning -> warning.contains("label"));
    }

    @Test
    void labelsThatContradictTheDataAreCounted() {
        Clusters data = new Clusters(1, 300, Clusters.even(2), 3, 4, 4);
        int[] seen = new int[2];
        Findings found = Fitting.of(data.views)
                .labels(labels(300, i -> seen[data.classes[i]] < 2 ? "k" + seen[data.classes[i]]++ : ""))
                .fit();
        assertThat(found.warnings()).singleElement().asString().startsWith("2 of 4 labelled rows got another class");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "-1.0", "?", "unlabelled"})
    void whatStandsForNoLabelIsNoClass(String none) {
        Clusters data = new Clusters(1, 200, Clusters.even(3), 2, 5, 5);
        Findings found = Fitting.of(data.views)
                .labels(labels(200, i -> i < 12 ? "" + data.classes[i] : none))
                .fit();
        assertThat(found.model().classNames()).containsExactly("0", "1", "2");
        assertThat(found.notices()).singleElement().asString().contains("188 rows, is treated as no label");
    }

    @Test
    void labelsThatDifferByAFullStopAreOne() {
        Fitting fitting = Fitting.of(new Clusters(1, 100, Clusters.even(2), 2, 5, 5).views);
        assertThat(fitting.labels(labels(100, i -> i == 0 ? "fig" : i == 1 ? "fig." : ""))
                        .fit()
                        .notices())
                .anyMatch(notice -> notice.contains("'fig', 'fig.' for one category"));
    }

    @Test
    void minusOneBesideOneIsAClass() {
        Clusters data = new Clusters(1, 100, new double[] {0.8, 0.2}, 2, 5, 5);
        assertThat(Fitting.of(data.views)
                        .labels(labels(100, i -> "" + (2 * data.classes[i] - 1)))
                        .fit()
                        .classes())
                .isEqualTo(data.classes);
    }

    @ParameterizedTest
    @CsvSource({"+, -", "++, -", "++, --"})
    void minusesBesidePlusesAreAClass(String plus, String minus) {
        Clusters data = new Clusters(1, 100, Clusters.even(2), 2, 5, 5);
        assertThat(Fitting.of(data.views)
                        .labels(labels(100, i -> data.classes[i] == 0 ? plus : minus))
                        .fit()
                        .model()
                        .classNames())
                .containsExactly(plus, minus);
    }

    @Test
    void aClassThatComesOutEmptyIsNamed() {
        double[][] twoKinds =
                IntStream.range(0, 100).mapToObj(i -> new double[] {i % 2}).toArray(double[][]::new);
        assertThat(Fitting.ofTables(
                                FileOptions.defaults().use("column 1"), DataTable.of(twoKinds), DataTable.of(twoKinds))
                        .classes(3)
                        .fit()
                        .warnings())
                .anyMatch(warning -> warning.contains("'3' is empty"));
    }

    @Test
    void theAgreementIsThatOfHeldOutRows() {
        double[] agreements = IntStream.range(0, 10)
                .mapToObj(seed -> Fitting.of(new Clusters(seed, 40, Clusters.even(1), 0, 200, 200).views)
                        .fit())
                .mapToDouble(found -> {
                    double agreement = new ContingencyTable(found.heldOutAgreement(1, 2)).agreement();
                    assertThat(found.report())
                            .contains(String.format(Locale.ROOT, "%.1f%% of the held-out rows", 100 * agreement));
                    return agreement;
                })
                .toArray();
        assertThat(Dense.mean(agreements)).isLessThan(0.8);
    }

    @Test
    void aFileThatIsSortedByItselfIsNamed() {
        double[][][] views = new Clusters(1, 200, Clusters.even(1), 0, 5, 5).views;
        Arrays.sort(views[0], Comparator.comparingDouble(row -> row[2]));
        assertThat(Fitting.of(views).fit().warnings())
                .filteredOn(warning -> warning.contains("sorted"))
                .singleElement()
                .asString()
                .contains("view 1 is sorted by 'column 3'");
    }

    @Test
    void rowsSortedByKindAreNoTimeSeries() {
        Clusters data = new Clusters(1, 300, Clusters.even(3), 1.5, 6, 6);
        int[] order = IntStream.range(0, 300)
                .boxed()
                .sorted(Comparator.comparingInt(i -> data.classes[i]))
                .mapToInt(i -> i)
                .toArray();
        assertThat(Fitting.of(Dense.pick(data.views[0], order), Dense.pick(data.views[1], order))
                        .classes(3)
                        .fit()
                        .report())
                .doesNotContain("series");
    }
}
