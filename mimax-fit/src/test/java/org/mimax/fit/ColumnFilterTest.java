package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.atIndex;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.mimax.api.internal.Dense;
import org.mimax.fit.table.Dataset;

/** Which features a fit takes from the columns of a table. */
class ColumnFilterTest extends MadeUpFiles {
    private Dataset with(String name, IntFunction<Object> value) throws IOException {
        return dataset(PLAIN, withColumn(withColumn(LEFT, name, value), "first", i -> Math.sqrt(i * 7 % 11)), RIGHT);
    }

    static Stream<Object[]> leftOut() {
        return Stream.of(
                reason("row", i -> i + 1, "a row index"),
                reason("sample_id", i -> i * 7919 % 1009, "identifiers"),
                reason("code", i -> "S" + i, "identifiers"),
                reason("day", i -> "2026-01-" + (10 + i % 3), "dates or times"),
                reason("day", i -> "3 March 202" + i % 3, "dates or times"),
                reason("note", i -> "seen on visit " + i, "free text"),
                reason("dose", i -> i + (i % 2 == 0 ? " mg" : " g"), "numbers in several units"),
                reason("site", i -> "north", "constant"),
                reason("none", i -> "NA", "empty"));
    }

    private static Object[] reason(String name, IntFunction<Object> value, String reason) {
        return new Object[] {name, value, reason};
    }

    @ParameterizedTest
    @MethodSource("leftOut")
    void aColumnIsLeftOutForItsTrueReason(String name, IntFunction<Object> value, String reason) throws IOException {
        Dataset data = with(name, value);
        assertThat(columns(data, 1)).containsExactly("first", "a", "b", "c");
        assertThat(notices(data)).endsWith("left out '" + name + "' (" + reason + ")");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            red;Green;RED ;n/a;          | [v=green, v=red]
            AA;Aa;aa;BB                  | [v=AA, v=Aa, v=BB, v=aa]
            A;a                          | [v=A, v=a]
            Decile 3;Decile 4            | [v=decile 3, v=decile 4]
            1000-2000;2000-3000          | [v=1000-2000, v=2000-3000]
            none;none;none;01;1.0;2;none | [v=1, v=2, v=none]
            """)
    void categoriesBecomeIndicators(String values, String features) throws IOException {
        String[] all = values.split(";", -1);
        assertThat(columns(with("v", i -> all[i % all.length]), 1).stream()
                        .filter(name -> name.startsWith("v="))
                        .toList())
                .hasToString(features);
    }

    @Test
    void spellingsThatAreMergedAreNamed() throws IOException {
        assertThat(notices(with("v", i -> List.of("red", "RED", "blue").get(i % 3))))
                .contains("'red', 'RED' for one category in 'v'");
    }

    @Test
    void numbersWithAUnitAndDurationsAreNumbers() throws IOException {
        assertThat(with("v", i -> i * 7 % 60 + ".5 mg").views().get(0).column(1))
                .startsWith(0.5, 7.5);
        assertThat(with("v", i -> i * 7 % 60 + " days 00:01:02").views().get(0).column(1))
                .startsWith(62, 7 * 86_400 + 62);
    }

    @Test
    void theOptionsHoldBeforeAUnitToo() {
        String left = withColumn(LEFT, "v", i -> i == 0 ? "-999 mg" : "\"1," + (100 + i * 7 % 60) + " mg\"");
        assertThat(dataset(PLAIN.missing("-999"), left, RIGHT).views().get(0).column(0))
                .startsWith(Double.NaN, 1107);
    }

    @Test
    void optionsOverrule() throws IOException {
        String left = withColumn(LEFT.replace("a,b", "\"mass, kg\",b"), "row", i -> i);
        assertThat(columns(dataset(PLAIN.use("ROW").ignore("mass, kg"), left, RIGHT), 1))
                .containsExactly("row", "b", "c");
        assertRefused(
                PLAIN.ignore("mass"),
                List.of(left, RIGHT),
                "no table has a column 'mass' to ignore",
                "double quotes around 'mass, kg'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,oops,3      | left.csv, line 9, column 2 ('b'): 'oops' is not a number
            1,"2,5",3     | line 9, column 2 ('b'): '2,5' does not fit the decimal point
            1,1e999,3     | line 9, column 2 ('b'): '1e999' is too large
            """)
    void aWordAmongNumbersIsNamedWithItsPlace(String line, String message) throws IOException {
        assertRefused(PLAIN, List.of(withLine(LEFT, 9, line), RIGHT), message);
        assertThat(columns(dataset(PLAIN.ignore("b"), withLine(LEFT, 9, line), RIGHT), 1))
                .containsExactly("a", "c");
    }

    @Test
    void censoredMeasurementsAreNoCategories() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with("sugar", i -> i % 3 > 0 ? "<11" : 11 + i / 7.0))
                .withMessageContainingAll("'sugar'", "'<11' is not a number", "missing(\"<11\")")
                .withMessageNotContaining("use(");
    }

    @Test
    void anAmbiguousNumberNamesTheOptionThatSettlesIt() throws IOException {
        String doubtful = IntStream.range(0, 60)
                .mapToObj(i -> (1 + i % 7) + "," + (100 + i * 37 % 50) + ";" + i % 5 + "\n")
                .collect(Collectors.joining("", "a;b\n", ""));
        assertRefused(PLAIN, List.of(doubtful, RIGHT), "line 2, column 1", "'1,100'", "decimalMark(',')");
        assertThat(dataset(PLAIN.decimalMark('.'), doubtful, RIGHT)
                        .views()
                        .get(0)
                        .column(0))
                .startsWith(1100);
        assertThat(dataset(
                                PLAIN.decimalMark(','),
                                doubtful,
                                RIGHT.replace(',', ';').replace('.', ','))
                        .views()
                        .get(0)
                        .column(0))
                .startsWith(1.1);
    }

    @ParameterizedTest
    @CsvSource({
        "sex, F, M, ''",
        "sex, F, M, f?",
        "sex, F, M, F",
        "gender, F, M, ''",
        "male, 0, 1, NA",
        "code, 2.5, -4, -4"
    })
    void aColumnThatBothViewsHaveIsLeftOutDespiteASlipOrAnotherCoding(String name, String even, String odd, String slip)
            throws IOException {
        Dataset data = dataset(
                PLAIN,
                withColumn(LEFT, "sex", i -> i % 2 == 0 ? "F" : "M"),
                withColumn(RIGHT, name, i -> i == 7 ? slip : i % 2 == 0 ? even : odd));
        assertThat(columns(data, 1)).containsExactly("a", "b", "c");
        assertThat(columns(data, 2)).containsExactly("x", "y", "z");
    }

    @Test
    void sparseColumnsOfOneNameAreNoCopies() throws IOException {
        assertThat(columns(
                        dataset(
                                PLAIN,
                                withColumn(LEFT, "w", i -> i < 2 ? 1 : 0),
                                withColumn(RIGHT, "w", i -> i == 1 || i == 2 ? 1 : 0)),
                        1))
                .contains("w");
    }

    @Test
    void arraysGetTheSameChecksAndTheirModelTakesWholeRows() {
        double[][][] views = Stream.of(DATA.views)
                .map(view -> IntStream.range(0, 60)
                        .mapToObj(i -> Dense.joined(new double[] {i, i % 2}, view[i]))
                        .toArray(double[][]::new))
                .toArray(double[][][]::new);
        Findings found = Fitting.of(views).fit();
        assertThat(found.notices())
                .contains(
                        "view 1: left out 'column 1' (a row index)",
                        "view 2: left out 'column 2' (the same in another view)");
        assertThat(found.model().probabilities(views))
                .isDeepEqualTo(Fitting.of(DATA.views).fit().probabilities());
        assertThat(found.model().columns(1)).hasSize(5);
        assertThat(found.weights(1)).hasDimensions(5, 2).contains(new double[2], atIndex(1));
    }

    @Test
    void onlyASparseViewMayHaveOverAHundredThousandColumns() {
        double[][] wide = new double[8][100_001];
        IntStream.range(0, 8).forEach(i -> wide[i][i] = 1 + i);
        double[][] other = Arrays.copyOf(DATA.views[1], 8);
        assertThat(Fitting.of(wide, other).plan.dataset().views().get(0).width())
                .isEqualTo(8);
        Stream.of(wide).forEach(row -> Arrays.fill(row, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(Fitting.of(wide, other).plan::dataset)
                .withMessageContainingAll("columns of view 1", "100001");
    }
}
