package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that would give a wrong answer if they were taken as they come. */
class MisleadingFilesTest extends MadeUpFiles {
    private static final FileOptions PLAIN = FileOptions.defaults();

    private void assertRefusedByFitAndPredict(String left, String right, String... message) throws IOException {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fit(PLAIN, left, right))
                .withMessageContainingAll(message);
        Model model = fit(PLAIN, LEFT, RIGHT).model();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> predict(model, left, right))
                .withMessageContainingAll(message);
    }

    @ParameterizedTest
    @CsvSource({"fruit, f, fruit", "'', '', column 1", "subject, 10, subject", "day, 2026-01-, day"})
    void theSameIdsInAnotherOrderAreRefused(String name, String prefix, String joinOn) throws IOException {
        String left = withColumn(LEFT, name, i -> prefix + i);
        String right = withColumn(RIGHT, name, i -> prefix + i * 7 % 60);
        assertRefusedByFitAndPredict(left, right, "different orders", "id(\"" + joinOn + "\")");
        assertThat(fit(PLAIN.ignore(joinOn), left, right).classes())
                .isEqualTo(fit(PLAIN, LEFT, RIGHT).classes());
    }

    @Test
    void labelsWhoseIdsAreInAnotherOrderAreRefused() throws IOException {
        String labels = withColumn(withColumn(LEFT, "label", i -> "k" + DATA.classes[i]), "id", i -> "r" + i);
        Path[] files = files(LEFT, withColumn(RIGHT, "id", i -> "r" + i), labels);
        Fitting fitting = Fitting.ofFiles(files[0], files[1]).labelFile(files[2]);
        assertThat(fitting.fit().classes()).isEqualTo(DATA.classes);
        Files.writeString(files[1], withColumn(RIGHT, "id", i -> "r" + i * 7 % 60));
        assertThatIllegalArgumentException()
                .isThrownBy(fitting::fit)
                .withMessageContainingAll("labels.csv", "in a different order", "id(");
    }

    @Test
    void idsAreFoundBesideACountUnderOtherNamesAndInOneSwap() throws IOException {
        IntFunction<Object> swapped = i -> "f" + (i == 40 ? 41 : i == 41 ? 40 : i);
        assertRefusedByFitAndPredict(
                withColumn(withColumn(LEFT, "sample", i -> "f" + i), "", i -> i),
                withColumn(withColumn(RIGHT, "name", swapped), "", i -> i),
                "'f40' would pair with 'f41'",
                "one name");
    }

    @Test
    void joinedRowsAreNotSaidToBePairedWrongly() throws IOException {
        String left = withColumn(withColumn(LEFT, "age", i -> i / 3.0), "id", i -> "r" + i);
        String right = withColumn(withColumn(RIGHT, "wear", i -> Math.sqrt(i)), "id", i -> "r" + i);
        assertThat(fit(PLAIN.id("id"), left, right).warnings())
                .containsExactly("The rows are sorted by 'age' in view 1 and by 'wear' in view 2."
                        + " If they are in time order, use ordered().");
    }

    @Test
    void idsThatDoNotContradictThePositionsPass() throws IOException {
        assertThat(fit(PLAIN, withColumn(LEFT, "", i -> i), withColumn(RIGHT, "", i -> i + 1))
                        .report())
                .doesNotContain("differ");
        assertThat(fit(PLAIN, withColumn(LEFT, "id", i -> "L" + i), withColumn(RIGHT, "id", i -> "R" + i))
                        .report())
                .doesNotContain("differ");
        assertThat(fit(
                                PLAIN,
                                withColumn(LEFT, "id", i -> "f" + i),
                                withColumn(RIGHT, "id", i -> "f" + (i == 5 ? 99 : i)))
                        .notices())
                .anyMatch(notice -> notice.contains("differ in 1 rows: 'f5' would pair with 'f99'"));
    }

    @Test
    void wholeNumbersThatRepeatFurtherDownAreNoIds() throws IOException {
        String left = withColumn(LEFT + LEFT.substring(6).repeat(4), "count", i -> i * 7 % 211);
        String right = withColumn(RIGHT + RIGHT.substring(6).repeat(4), "count", i -> i * 11 % 211);
        Findings found = fit(PLAIN, left, right);
        assertThat(found.model().columns(1)).containsExactly("count", "a", "b", "c");
        assertThat(found.notices()).isEmpty();
    }

    @Test
    void aFilteredIndexPairsByPositionWithAFreshOne() throws IOException {
        IntFunction<Object> filtered = i -> i + i / 10;
        Findings found = fit(PLAIN, withColumn(LEFT, "", filtered), withColumn(RIGHT, "", i -> i));
        assertThat(found.classes()).isEqualTo(fit(PLAIN, LEFT, RIGHT).classes());
        assertThat(found.notices()).anyMatch(notice -> notice.contains("'11' would pair with '10'"));
        assertRefusedByFitAndPredict(withColumn(LEFT, "id", filtered), withColumn(RIGHT, "id", i -> i), "id(\"id\")");
    }

    @ParameterizedTest
    @CsvSource({"10, 11", "10, 30", "0, 59"})
    void strayQuotesSwallowNoRows(int from, int to) throws IOException {
        String left = withColumn(LEFT, "note", i -> (i == from || i == to ? "\"big " : "n") + i);
        assertRefusedByFitAndPredict(left, RIGHT, "left.csv, line " + (from + 2), "stray quote", "line " + (to + 2));
    }

    @Test
    void aNoteWithAsManyCommasAsARowIsOneCell() throws IOException {
        String left = withColumn(LEFT, "note", i -> i == 7 ? "\"Soft, brown, sweet, and ripe.\nBruised.\"" : "n " + i);
        assertThat(fit(PLAIN, left, RIGHT).classes())
                .isEqualTo(fit(PLAIN, LEFT, RIGHT).classes());
        Model model = fit(PLAIN, LEFT, RIGHT).model().views(1);
        assertThat(predict(model, "a,b,c,note\n1,1,2000,\"Bruised.\nSoft, brown, sweet, and ripe.\"\n"))
                .isEqualTo(predict(model, "a,b,c\n1,1,2000\n"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> predict(model, "a,b,c,note\n1,1,2000,\"big\n2,NA,2000,5\"\n"))
                .withMessageContaining("stray quote");
    }

    @Test
    void aQuoteThatNeverEndsIsRefusedBeforeItFillsTheMemory() throws IOException {
        String left = withLine(LEFT, 9, "1,\"2,3") + ("1,2," + "3".repeat(200) + "\n").repeat(50_000);
        assertRefusedByFitAndPredict(left, RIGHT, "line 9: a quote is opened and never closed, or the line has over");
    }

    @Test
    void measurementsAmongWordsAreNoIndicators() throws IOException {
        String censored = withColumn(LEFT, "sugar", i -> i % 3 > 0 ? "<11" : 11 + i / 7.0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fit(PLAIN, censored, RIGHT))
                .withMessageContainingAll("'sugar'", "'<11' is not a number", "missing(\"<11\")")
                .withMessageNotContaining("use(");
        assertThat(fit(PLAIN, withColumn(LEFT, "grade", i -> i % 3 > 0 ? "none" : i % 4), RIGHT)
                        .notices())
                .anyMatch(notice -> notice.contains("numbers too, in 'grade'"));
    }

    @ParameterizedTest
    @CsvSource({"?, ?", "., .", "-, -", "None, NONE", "-999, -999.00"})
    void aTextForMissingIsAnEmptyCellAndTheModelRemembersIt(String given, String written) throws IOException {
        String empty = withLine(withLine(LEFT, 2, "1,,"), 9, ",2,2000");
        String left = withLine(withLine(LEFT, 2, "1," + written + "," + written), 9, written + ",2,2000");
        fit(PLAIN.missing(given), left, RIGHT).model().save(directory.resolve("m.json"));
        assertThat(predict(Model.load(directory.resolve("m.json")), left, RIGHT))
                .isEqualTo(predict(fit(PLAIN, empty, RIGHT).model(), empty, RIGHT));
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
        Findings found = fit(
                PLAIN,
                withColumn(LEFT, "sex", i -> i % 2 == 0 ? "F" : "M"),
                withColumn(RIGHT, name, i -> i == 7 ? slip : i % 2 == 0 ? even : odd));
        assertThat(found.model().columns(1)).containsExactly("a", "b", "c");
        assertThat(found.model().columns(2)).containsExactly("x", "y", "z");
    }

    @Test
    void sparseColumnsOfOneNameAreNoCopies() throws IOException {
        Findings found = fit(
                PLAIN,
                withColumn(LEFT, "w", i -> i < 2 ? 1 : 0),
                withColumn(RIGHT, "w", i -> i == 1 || i == 2 ? 1 : 0));
        assertThat(found.model().columns(1)).contains("w");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32BE"})
    void aByteOrderMarkNamesItsFilesEncoding(String encoding) throws IOException {
        int[] expected = fit(PLAIN, LEFT, RIGHT).classes();
        Path[] files = files(LEFT, RIGHT);
        Files.write(files[1], ("\uFEFF" + RIGHT.replace(',', '\t')).getBytes(Charset.forName(encoding)));
        assertThat(Fitting.ofFiles(files).fit().classes()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"1f8b0800, gzip", "504b03041400, xlsx", "89504e470d0a1a0a0000, zero bytes"})
    void whatIsNoTextIsNamed(String start, String name) throws IOException {
        Path[] files = files(LEFT, RIGHT);
        Files.write(files[1], HexFormat.of().parseHex(start));
        assertThatIllegalArgumentException()
                .isThrownBy(Fitting.ofFiles(files)::fit)
                .withMessageContaining(name)
                .withMessageNotContaining("encoding");
    }

    @Test
    void aNameThatWasCutAtItsCommaIsFound() throws IOException {
        String left = LEFT.replace("a,b,c", "\"mass, kg\",b,c");
        assertThat(fit(PLAIN.ignore("mass", "kg", "c"), left, RIGHT).model().columns(1))
                .containsExactly("b");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fit(PLAIN.ignore("mass"), left, RIGHT))
                .withMessage("no file has a column 'mass' to ignore");
    }

    @Test
    void filesPastALimitAreRefusedBeforeTheirRowsAreRead() throws IOException {
        String wide =
                IntStream.rangeClosed(0, 100_000).mapToObj(j -> "g" + j).collect(Collectors.joining(",", "", "\n"))
                        + "1,".repeat(100_000) + "1\n";
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fit(PLAIN, wide, RIGHT))
                .withMessageContainingAll("columns of", "100001");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fit(PLAIN, "a\n" + "1\n".repeat(10_000_001), RIGHT))
                .withMessageContainingAll("rows of", "10000001");
    }

    @Test
    void aWordLikeThatOfASumIsDataWhereOtherRowsHaveIt() throws IOException {
        Model model = fit(PLAIN, withColumn(LEFT, "size", i -> i > 56 ? "average" : "small"), RIGHT)
                .model()
                .views(1);
        assertThat(predict(model, "size,a,b,c\nsmall,1,1,2000\naverage,1,1,2000\n"))
                .hasLineCount(3);
        assertThat(noticesOfPredicting(model, "size,a,b,c\nsmall,1,1,2000\nTotal,1,1,2000\n"))
                .singleElement()
                .asString()
                .contains("left out 'Total'");
    }

    @Test
    void predictSaysWhatItDoubts() throws IOException {
        Model model = fit(PLAIN, LEFT, RIGHT).model().views(1);
        assertThat(noticesOfPredicting(model, LEFT)).isEmpty();
        assertThat(noticesOfPredicting(model, LEFT.replaceAll("(\\d)\n", "$1e3\n")))
                .singleElement()
                .asString()
                .contains("all 60 cells of 'c' are outside");
        assertThat(noticesOfPredicting(model, LEFT.replaceAll("(\\d)\n", "$1%\n")))
                .singleElement()
                .asString()
                .contains("all 60 cells of 'c' are outside");
        assertThat(noticesOfPredicting(model, LEFT.replaceAll("(?m)^(.*?\\d),", "$1e-3,")))
                .singleElement()
                .asString()
                .contains("'a'");
        assertThat(noticesOfPredicting(Fitting.of(DATA.views).fit().model().views(1), "c,b,a\n1,1,1\n"))
                .anyMatch(notice -> notice.contains("names are ignored"));
        Model ofNoise = Fitting.of(new Clusters(1, 60, Clusters.even(1), 0, 3, 3).views)
                .fit()
                .model();
        assertThat(noticesOfPredicting(ofNoise, LEFT, RIGHT))
                .anyMatch(notice -> notice.contains("found nothing shared"));
    }

    @Test
    void predictSaysThatItCannotIgnoreAColumnOfTheModel() throws IOException {
        Model model = fit(PLAIN, LEFT, RIGHT).model().views(1);
        Path[] files = files(withColumn(LEFT, "id", i -> i));
        assertThat(model.predictFiles(PLAIN.ignore("id", "b"), new StringBuilder(), files))
                .singleElement()
                .asString()
                .contains("did not ignore 'b', which");
    }

    @Test
    void noTextSteersATerminal() throws IOException {
        String evil = "\u001B[2J\u009B\u202E";
        String left = withColumn(LEFT.replace("a,", evil + "a,"), "id", i -> "r" + evil + i);
        String right = withColumn(RIGHT, "id", i -> "r" + evil + (i + 1));
        Path[] files = files(left, right, "id,kind\nr" + evil + "3,k" + evil + "\n");
        Findings found = Fitting.ofFiles(PLAIN.id("id"), files[0], files[1])
                .labelFile(files[2])
                .fit();
        assertThat(List.of(found.report(), predict(found.model(), left, right)))
                .allSatisfy(text -> assertThat(text)
                        .contains("<U+001B>[2J<U+009B><U+202E>")
                        .doesNotContain("\u001B", "\u009B", "\u202E"));
    }

    @Test
    void theColumnOfLabelsIsChosenOrNamed() throws IOException {
        IntFunction<Object> kind = i -> DATA.classes[i] == 0 ? "apple" : "plum";
        String left = withColumn(LEFT, "id", i -> "r" + i);
        String labels = withColumn(withColumn("remarks\n" + "checked\n".repeat(60), "kind", kind), "id", i -> "r" + i);
        Path[] files = files(left, withColumn(RIGHT, "id", i -> "r" + i), labels);
        Fitting fitting = Fitting.ofFiles(PLAIN.id("id"), files[0], files[1]);
        assertThat(fitting.labelFile(files[2]).fit().classes()).isEqualTo(DATA.classes);
        Files.writeString(files[2], withColumn(labels, "site", i -> "s" + i % 3));
        assertThatIllegalArgumentException()
                .isThrownBy(fitting.labelFile(files[2])::fit)
                .withMessageContaining("labelColumn(");
        assertThat(fitting.labelFile(files[2]).labelColumn("Kind").fit().classes())
                .isEqualTo(DATA.classes);
        assertThat(Fitting.ofFiles(files[0], files[1])
                        .labelFile(files[2])
                        .labelColumn("kind")
                        .fit()
                        .classes())
                .isEqualTo(DATA.classes);
        Files.writeString(files[0], withColumn(left, "kind", i -> i < 10 ? kind.apply(i) : ""));
        Findings inView = fitting.labelColumn("kind").fit();
        assertThat(inView.classes()).isEqualTo(DATA.classes);
        assertThat(inView.model().columns(1)).containsExactly("a", "b", "c");
    }
}
