package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The same table in the forms in which people save it, and the messages for what is wrong with one. */
class FilesTest extends MadeUpFiles {
    static Stream<String> forms() {
        return Stream.of(
                "\uFEFF" + LEFT.replace("\n", "\r\n"),
                LEFT.replace("\n", "\r").strip(),
                LEFT.replace(',', '\t'),
                LEFT.replace(",", "   "),
                LEFT.replace(",", " , "),
                LEFT.replace(',', ';').replace('.', ','),
                "sep=;\n" + LEFT.replace(',', ';'),
                LEFT.replaceAll("([^,\n]+)", "\"$1\"").replace('.', ','),
                LEFT.replace(',', ';').replace('.', ',').replaceAll(";(\\d)(\\d{3},)", ";$1.$2"),
                LEFT.replace("-", "\u2212"),
                LEFT.replace("\n", ",\n"),
                "Results of May\n\n" + LEFT.replace("\n", "\n\n"),
                "Results,,\n,,\n" + LEFT.replaceFirst("(\n.*\n)", "$1,,\n") + ",,\n",
                LEFT.substring(LEFT.indexOf('\n') + 1),
                withColumn(LEFT, "", i -> "\"" + (i + 1) + "\"").substring(1),
                withColumn(LEFT, "", i -> i),
                "# made by x, v1, a\n# date: 2020\n" + LEFT + "# the end\n",
                "#run,1,2\n".repeat(300) + LEFT.replaceFirst("(\n.*\n)", "$1# a pause\n"),
                "# " + LEFT,
                "# " + LEFT.replace(',', ' '),
                LEFT.replaceFirst("\n", "\nkg,m,s\n"),
                withColumn(LEFT, "", i -> "f" + i).replaceFirst("\n", "\n,mean,mean,mean\nfruit,,,\n"),
                withColumn(LEFT, "code", i -> "#ff0" + i),
                withColumn(
                                withColumn(withColumn(LEFT, "\"v\"", i -> "\"w\""), "\"u\"", i -> "\"x y\""),
                                "",
                                i -> "\"f" + i + "\"")
                        .substring(1)
                        .replace(',', ' '),
                withColumn(LEFT, "note", i -> "\"seen, twice\nby " + i + "\""),
                withColumn(LEFT, "name", i -> "f" + i) + "\nTotal,1,2,120000\nMean,0,0,2000\n",
                LEFT.replaceFirst("a,b,c", " A , B ,C"));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void everyFormGivesTheSameFitAndTheSamePredictions(String form) throws IOException {
        Model clean = fit(FileOptions.defaults(), LEFT, RIGHT).model();
        assertThat(fit(FileOptions.defaults(), form, RIGHT).model().probabilities(DATA.views))
                .isDeepEqualTo(clean.probabilities(DATA.views));
        assertThat(predict(clean, form, RIGHT))
                .isEqualTo(predict(clean, LEFT, RIGHT))
                .startsWith("class,probability,class1,class2\n")
                .hasLineCount(61);
    }

    @Test
    void whatWouldBeSharedPerfectlyIsLeftOutUnlessItIsAskedFor() throws IOException {
        Map<String, IntFunction<Object>> extras = Map.of(
                "row",
                i -> i + 1,
                "sample_id",
                i -> i * 7919 % 1009,
                "code",
                i -> "S" + i,
                "day",
                i -> "2026-01-" + (10 + i % 3),
                "note",
                i -> "seen on visit " + i / 2 * 2 + i % 2,
                "site",
                i -> "north",
                "batch",
                i -> i % 3);
        String left = LEFT;
        for (Map.Entry<String, IntFunction<Object>> extra : extras.entrySet()) {
            left = withColumn(left, extra.getKey(), extra.getValue());
        }
        String right = withColumn(RIGHT, "lot", i -> i % 3);
        Findings found = fit(FileOptions.defaults(), left, right);
        assertThat(found.model().columns(1)).containsExactly("a", "b", "c");
        assertThat(found.report())
                .contains(
                        "'row' (a row index)",
                        "'day' (dates)",
                        "'note' (free text)",
                        "'site' (constant)",
                        "'lot' (the same in another view)",
                        "(identifiers)");
        assertThat(fit(FileOptions.defaults().use("ROW").ignore("b"), left, right)
                        .model()
                        .columns(1))
                .containsExactly("row", "a", "c");
    }

    @Test
    void wordsBecomeIndicatorsAndEmptyCellsAreFilled() throws IOException {
        List<String> words = List.of("red", "Green", "RED ", "n/a", "", "null");
        String left = withLine(withColumn(LEFT, "colour", i -> words.get(i % 6)), 5, "red,NaN,,NA");
        Model model = fit(FileOptions.defaults(), left, RIGHT).model().views(1);
        assertThat(model.columns(1)).containsExactly("colour=green", "colour=red", "a", "b", "c");
        Prediction expected = model.predict(new double[] {1, 0, Double.NaN, 2, 2000});
        assertThat(predict(model, "c,b,a,colour\n2000,2,,green\n"))
                .endsWith(
                        "\n" + expected.className() + "," + expected.probability() + "," + expected.className() + "\n");
    }

    @Test
    void anIdJoinsInAnyOrderAndStaysText() throws IOException {
        String left = withColumn(LEFT, "Key", i -> "=" + i);
        List<String> lines =
                new ArrayList<>(withColumn(RIGHT, "KEY", i -> "=" + i).lines().toList());
        Collections.reverse(lines.subList(1, lines.size()));
        String right = String.join("\n", lines) + "\nextra,1,2,2000\n";
        Findings found = fit(FileOptions.defaults().id("key"), left, right);
        assertThat(found.classes())
                .hasSize(61)
                .startsWith(fit(FileOptions.defaults(), LEFT, RIGHT).classes());
        assertThat(found.notices())
                .satisfiesExactly(
                        notice -> assertThat(notice).contains("1 unmatched rows", "'extra'"),
                        notice -> assertThat(notice).endsWith("1 row has only view 2"));
        List<String> predicted = predict(found.model(), left, right).lines().toList();
        assertThat(predicted.get(1))
                .isEqualTo("'=0,"
                        + predict(fit(FileOptions.defaults(), LEFT, RIGHT).model(), LEFT, RIGHT)
                                .lines()
                                .toList()
                                .get(1));
        assertThat(predicted.get(61)).matches("extra,(\\d),[\\d.]+,,\\1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> predict(found.model(), left + "=3,1,1,1\n", right))
                .withMessageContainingAll("left.csv, line 62", "repeated from line 5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fit(FileOptions.defaults().id("key"), left + "=3,1,1,1\n", right))
                .withMessageContaining("repeated from line 5");
    }

    @Test
    void anEmptyRowIsAViewThatIsAbsent() throws IOException {
        Model model =
                fit(FileOptions.defaults(), withLine(LEFT, 3, ",,"), RIGHT).model();
        assertThat(predict(model, withLine(LEFT, 3, ",,"), RIGHT)
                        .lines()
                        .toList()
                        .get(2))
                .isEqualTo(
                        predict(model.views(2), RIGHT).lines().toList().get(2).replaceFirst("(,\\d)$", ",$1"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "kind\n"})
    void aLabelFileHasALineForEachRow(String header) throws IOException {
        String labels = IntStream.range(0, 60)
                .mapToObj(i -> i % 10 != 3
                        ? "\n"
                        : DATA.classes[i] == 0 ? "@sick\n" : "well, mostly\n".replaceAll("(.+)", "\"$1\""))
                .collect(Collectors.joining("", header, ""));
        Path[] files = files(LEFT, RIGHT, labels);
        Findings found = Fitting.ofFiles(files[0], files[1]).labelFile(files[2]).fit();
        assertThat(found.classes()).isEqualTo(DATA.classes);
        assertThat(predict(found.model(), LEFT, RIGHT)).contains("\n'@sick,", "\n\"well, mostly\",");
    }

    @Test
    void labelsAreFoundBesideAnEmptyColumnAndMissedWhereThereAreNone() throws IOException {
        Path[] files = files(
                withColumn(LEFT, "id", i -> "r" + i),
                withColumn(RIGHT, "id", i -> "r" + i),
                "id,kind,\nr3,cafe\u0301,\n");
        Fitting fitting = Fitting.ofFiles(FileOptions.defaults().id("id"), files[0], files[1])
                .labelFile(files[2]);
        assertThat(fitting.fit().model().classNames()).containsExactly("café", "2");
        Files.writeString(files[2], "id,kind\nr3,\n");
        assertThatIllegalArgumentException().isThrownBy(fitting::fit).withMessageContaining("labels none of the rows");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,oops,3      | left.csv, line 9, column 2 ('b'): 'oops' is not a number
            1,2           | left.csv, line 9: it has 2 cells, but the table has 3 columns
            1,"2,3        | left.csv, line 9: a quote is opened and never closed
            1,"2,5",3     | line 9, column 2 ('b'): '2,5' does not fit the decimal point
            1,1e999,3     | line 9, column 2 ('b'): '1e999' is too large
            ''            | has 59 and
            """)
    void aFaultIsNamedWithItsPlace(String line, String message) throws IOException {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fit(FileOptions.defaults(), withLine(LEFT, 9, line), RIGHT))
                .withMessageContaining(message)
                .withMessageNotContaining("Exception");
        Model model = fit(FileOptions.defaults(), LEFT, RIGHT).model();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> predict(model, withLine(LEFT, 9, line), RIGHT))
                .withMessageContaining(message);
    }

    @Test
    void whatIsInDoubtNamesTheOptionThatSettlesIt() throws IOException {
        String doubtful = IntStream.range(0, 60)
                .mapToObj(i -> (1 + i % 7) + "," + (100 + i * 37 % 50) + ";" + i % 5 + "\n")
                .collect(Collectors.joining("", "a;b\n", ""));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fit(FileOptions.defaults(), doubtful, RIGHT))
                .withMessageContainingAll("line 2, column 1", "'1,100'", "decimalMark(',')");
        assertThat(fit(FileOptions.defaults().decimalMark('.'), doubtful, RIGHT).classes())
                .hasSize(60);
        Path[] files = files(LEFT, RIGHT);
        Files.writeString(files[0], LEFT.replace("a,", "größe,"), StandardCharsets.ISO_8859_1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fitting.ofFiles(files).fit())
                .withMessageContainingAll("left.csv", "encoding(");
        assertThat(Fitting.ofFiles(FileOptions.defaults().encoding(StandardCharsets.ISO_8859_1), files)
                        .fit()
                        .model()
                        .columns(1))
                .contains("größe");
        Model model = fit(FileOptions.defaults(), LEFT, RIGHT).model();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> predict(model, RIGHT, LEFT))
                .withMessageContainingAll("lacks the columns 'a', 'b', 'c'", "views()");
    }
}
