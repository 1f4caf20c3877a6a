package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.internal.Dense;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Labels;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.Partition;

/** Which rows of views, labels and metadata belong together. */
class JoinTest extends MadeUpFiles {

    /** A table with its rows in another order. */
    private static String shuffled(String table) {
        List<String> lines = table.lines().toList();
        return IntStream.rangeClosed(0, 60)
                .mapToObj(i -> lines.get(i == 0 ? 0 : 1 + (i - 1) * 7 % 60) + "\n")
                .collect(Collectors.joining());
    }

    private static String named(String table, String name, String format) {
        return withColumn(
                table,
                name,
                i -> String.format(Locale.ROOT, format, format.startsWith("9") ? i * 7919 % 10_007 : i + 1));
    }

    private static String turned(String table, String corner) {
        List<String[]> rows = table.lines().map(line -> line.split(",", -1)).toList();
        return corner
                + IntStream.range(0, rows.get(0).length)
                        .mapToObj(j -> rows.stream().map(row -> row[j]).collect(Collectors.joining(",", "", "\n")))
                        .collect(Collectors.joining())
                        .substring(rows.get(0)[0].length());
    }

    /** Each sample's features, in any order of the samples. */
    private static Set<String> pairs(Dataset data) {
        List<NumericColumn> columns =
                data.views().stream().flatMap(view -> view.columns.stream()).toList();
        return Stream.of(NumericColumn.toRows(columns)).map(Arrays::toString).collect(Collectors.toSet());
    }

    private void assertPairsRightly(FileOptions options, boolean withIds, String... texts) throws IOException {
        Dataset data = dataset(options, texts);
        assertThat(pairs(data)).isEqualTo(pairs(dataset(PLAIN, LEFT, RIGHT)));
        assertThat(data.samples().ids()).hasSize(withIds ? 60 : 0);
    }

    @ParameterizedTest
    @CsvSource({
        "fruit, f%d, fruit, f%d",
        "sample, f%d, name, f%d",
        "'', %d, '', %d",
        "animal, %d, animal, %d",
        "Mouse, %d, animal, %d",
        "patient, 9%05d, code, 9%05d",
        "id, %03d, id, %d.0",
        "tumour, %dT, tumour, %dT",
        "day, 2026-01-%d, day, 2026-01-%d"
    })
    void theSameIdsAreJoinedUnasked(String name, String format, String otherName, String otherFormat)
            throws IOException {
        String left = named(LEFT, name, format);
        String right = shuffled(named(RIGHT, otherName, otherFormat));
        assertPairsRightly(PLAIN, true, left, right);
        assertPairsRightly(PLAIN.id(name.isEmpty() ? "column 1" : name), true, left, right);
        assertPairsRightly(
                PLAIN,
                true,
                withColumn(left, "", i -> i).replaceFirst("^,,", ",key,"),
                withColumn(right, "", i -> i).replaceFirst("^,,", ",key,"));
    }

    @Test
    void idsInOneOrderKeepIt() throws IOException {
        Dataset data = dataset(PLAIN, shuffled(named(LEFT, "id", "f%d")), shuffled(named(RIGHT, "id", "f%d")));
        assertThat(data.samples().ids()).startsWith("f1", "f8", "f15");
        assertThat(data.samples().rowsOf(2)).isEqualTo(IntStream.range(0, 60).toArray());
    }

    @ParameterizedTest
    @CsvSource({"s%d, S%d-1, 's1', 'S1-1'", "L%d, R%d, 'L1', 'R1'", "%d, s%d, '1', 's1'"})
    void idsThatDoNotMatchAreShown(String format, String other, String first, String second) throws IOException {
        String[] texts = {named(LEFT, "id", format), named(RIGHT, "id", other)};
        assertRefused(
                PLAIN,
                List.of(texts),
                "do not match",
                "left.csv has '" + first + "'",
                "right.csv has '" + second + "'",
                "ignore(\"id\")");
        assertRefused(PLAIN.id("id"), List.of(texts), "do not match");
        assertPairsRightly(PLAIN.ignore("id"), false, texts);
    }

    @Test
    void rowsAreNotPairedByPositionAgainstTheirIds() {
        String left = named(LEFT, "code", "s%d");
        String right = shuffled(named(RIGHT, "code", "s%d-1"));
        assertRefused(
                PLAIN,
                List.of(withColumn(left, "no", i -> i + 1), withColumn(right, "no", i -> i + 1)),
                "do not match",
                "'s1-1'");
        assertRefused(
                PLAIN,
                List.of(withColumn(left, "p", i -> Math.sin(i)), withColumn(right, "q", i -> Math.cos(i))),
                "do not match",
                "ignore(\"code\")");
        assertRefused(
                PLAIN,
                List.of(withColumn(LEFT, "patient", i -> i), withColumn(RIGHT, "patient", i -> i + 1)),
                "do not match");
    }

    @Test
    void numbersWithFewInCommonAreIdsToo() {
        Dataset data =
                dataset(PLAIN, withColumn(LEFT, "donor", i -> 37 * i), withColumn(RIGHT, "donor", i -> 37 * (i + 40)));
        assertThat(data.rows()).isEqualTo(100);
    }

    @Test
    void idsKeepTheirSpelling() {
        assertThat(dataset(PLAIN, named(LEFT, "id", "1E%d"), named(RIGHT, "id", "1E%d"))
                        .samples()
                        .ids())
                .startsWith("1E1", "1E2");
    }

    @Test
    void labelsFollowTheIndexOfViewsThatPairByPosition() throws IOException {
        Path[] files = files(withColumn(LEFT, "", i -> i), withColumn(RIGHT, "", i -> i), ",label\n7,b\n2,a\n");
        assertThat(labels(Fitting.ofFiles(files[0], files[1]).labelFile(files[2])))
                .containsExactly("2=a", "7=b");
    }

    @Test
    void anIdIsNeverTheHeaderOfLabels() throws IOException {
        Path[] files = files(named(LEFT, "id", "ID_%d"), RIGHT, "ID_1,a\nID_3,b\n");
        assertThat(labels(Fitting.ofFiles(files[0], files[1]).labelFile(files[2])))
                .containsExactly("0=a", "2=b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"P%d_NR", "ID_%03d"})
    void transposedSamplesMayHaveNamesLikeTitles(String format) throws IOException {
        assertPairsRightly(
                PLAIN.transposed(1), true, turned(named(LEFT, "id", format), "gene"), named(RIGHT, "id", format));
    }

    @Test
    void indexesThatOnlyCountTheRowsAreNoIds() throws IOException {
        assertPairsRightly(PLAIN, false, withColumn(LEFT, "", i -> i), withColumn(RIGHT, "", i -> i + 1));
        assertPairsRightly(PLAIN, false, withColumn(LEFT, "", i -> i + i / 10), withColumn(RIGHT, "", i -> i));
        assertRefused(
                PLAIN,
                List.of(
                        withColumn(LEFT, "", i -> i),
                        withColumn(withLine(RIGHT, 4, "").replace("\n\n", "\n"), "", i -> i)),
                "left.csv has 60 and",
                "right.csv has 59");
    }

    @Test
    void ranksAndCountsAreFeatures() throws IOException {
        assertThat(columns(
                        dataset(
                                PLAIN,
                                withColumn(LEFT, "rank", i -> i * 7 % 60 + 1),
                                withColumn(withColumn(RIGHT, "place", i -> i * 11 % 60 + 1), "w", i -> Math.sin(i))),
                        1))
                .contains("rank");
        String ranks = withColumn(withColumn(LEFT, "r2", i -> i * 13 % 60), "r1", i -> i * 7 % 60);
        assertThat(dataset(PLAIN, ranks, withColumn(withColumn(RIGHT, "r2", i -> i * 17 % 60), "r1", i -> i * 11 % 60))
                        .samples()
                        .ids())
                .isEmpty();
        assertRefused(
                PLAIN,
                List.of(withColumn(LEFT, "rank", i -> i * 11 % 60 + 1), shuffled(named(RIGHT, "animal", "%d"))),
                "may be ids",
                "id(\"animal\")",
                "use(\"rank\")");
    }

    @Test
    void numbersUnderOneNameAreIdsInAnyColumn() throws IOException {
        UnaryOperator<String> last = table -> named(table, "Tier", "9%05d").replaceAll("(?m)^([^,]*),(.*)", "$2,$1");
        assertPairsRightly(PLAIN, true, last.apply(LEFT), shuffled(last.apply(RIGHT)));
    }

    @Test
    void aKeyOfTwoColumnsInAnotherOrderIsRefused() {
        UnaryOperator<String> keyed =
                table -> withColumn(withColumn(table, "visit", i -> i % 3), "subject", i -> "p" + i / 3);
        assertRefused(
                PLAIN,
                List.of(keyed.apply(LEFT), shuffled(keyed.apply(RIGHT))),
                "the same 'subject', 'visit' in different orders");
        assertThat(dataset(PLAIN, keyed.apply(LEFT), keyed.apply(RIGHT)).rows()).isEqualTo(60);
    }

    @Test
    void aRowOfSumsIsNoSample() throws IOException {
        String sums = Stream.of(Dense.transpose(numbers(LEFT)))
                .map(column -> String.valueOf(Arrays.stream(column).sum()))
                .collect(Collectors.joining(","));
        assertPairsRightly(PLAIN, false, LEFT + sums, RIGHT);
    }

    @Test
    void eachFileMayHaveItsOwnIdColumn() throws IOException {
        assertPairsRightly(
                PLAIN.id("id", "animal"), true, named(LEFT, "id", "%d"), shuffled(named(RIGHT, "animal", "%d")));
        assertRefused(PLAIN.id("id"), List.of(named(LEFT, "id", "f%d"), RIGHT), "right.csv: it has no column 'id'");
    }

    @Test
    void aSlipInTheIdsIsRefusedOrReported() throws IOException {
        String left = named(LEFT, "id", "f%d");
        String right = named(RIGHT, "id", "f%d");
        assertRefused(
                PLAIN, List.of(left.replace("f9,", "f4,"), right), "left.csv, line 10", "'f4' is repeated from line 5");
        assertRefused(PLAIN, List.of(left.replace("f9,", ","), right), "left.csv, line 10", "the id is empty");
        assertThat(notices(dataset(PLAIN, left, right.replace("f9,", "f99,"))))
                .contains("1 row has an id that no other table has: 'f99'");
    }

    @Test
    void idsThatDifferOnlyInCaseStayApart() throws IOException {
        IntFunction<Object> id = i -> (i % 2 == 0 ? "a" : "A") + i / 2;
        assertPairsRightly(PLAIN, true, withColumn(LEFT, "id", id), shuffled(withColumn(RIGHT, "id", id)));
    }

    @Test
    void aTableWithoutIdsCannotFollowOthersInDifferentOrders() {
        List<String> texts = List.of(named(LEFT, "id", "f%d"), shuffled(named(RIGHT, "id", "f%d")), table("p,q,r", 0));
        assertRefused(PLAIN, texts, "labels.csv: it has no ids");
        assertThatIllegalArgumentException()
                .isThrownBy(Fitting.ofFiles(files(texts.get(0), texts.get(1)))
                        .labels(Collections.nCopies(60, "a").toArray(String[]::new))
                        .plan::dataset)
                .withMessageContaining("it has no ids");
    }

    @Test
    void aBlankRowIsALineOrAMissingView() throws IOException {
        assertPairsRightly(PLAIN, false, LEFT.replaceFirst("(\n.*\n)", "$1,,\n"), RIGHT);
        assertThat(dataset(PLAIN, withLine(LEFT, 3, ",,"), RIGHT).viewsOf(1)).containsExactly(1);
        assertRefused(PLAIN, List.of(withLine(LEFT, 3, ",,"), withLine(RIGHT, 5, ",,")), "in different places");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gene", "", "anything"})
    void transposedFilesAreJoinedOnTheirHeaders(String corner) throws IOException {
        String left = named(LEFT, "sample", "s%d");
        String right = turned(shuffled(named(RIGHT, "sample", "s%d")), corner);
        assertPairsRightly(PLAIN.transposed(1, 2), true, turned(left, corner), right);
        assertPairsRightly(PLAIN.transposed(2).id("sample"), true, left, right);
        assertRefused(
                PLAIN,
                List.of(turned(left, corner), right),
                "share their header and not their row names",
                "transposed(1, 2)");
        assertRefused(PLAIN.id("sample"), List.of(left, right), "its header has the row names", "transposed(");
        assertRefused(PLAIN.transposed(1, 2), List.of(left, named(RIGHT, "sample", "s%d")), "leave out transposed()");
    }

    @Test
    void aTableWithoutNamesShowsItsLayoutByItsSize() {
        assertRefused(
                PLAIN,
                List.of(LEFT, turned(RIGHT.substring(6), RIGHT.split("[,\n]", -1)[3])),
                "as many columns as",
                "transposed(2)");
    }

    @ParameterizedTest
    @CsvSource({"s, 5", "s, 300", "1, 5"})
    void aLongTableIsNamed(String prefix, int features) throws IOException {
        String table = IntStream.range(0, 12 * features)
                .mapToObj(i -> prefix + i / features + ",g" + i % features + "," + Math.sin(i))
                .collect(Collectors.joining("\n", "sample,feature,level\n", ""));
        assertRefused(PLAIN, List.of(table, table), "long table", "'sample' and 'feature'", "use(\"level\")");
        assertRefused(PLAIN.id("sample"), List.of(table, table), "long table");
        assertThat(dataset(PLAIN.use("level"), table, table).rows()).isEqualTo(12 * features);
    }

    @Test
    void aWideFileIsSplit() throws IOException {
        List<String> right = table("adt_x,adt_y,adt_z", 1).lines().toList();
        String wide = named(
                withColumn(
                        withColumn(table("rna_a,rna_b,rna_c", 0), right.get(0), i -> right.get(i + 1)),
                        "depth",
                        i -> i % 7),
                "sample",
                "s%d");
        FileOptions options = PLAIN.split("RNA_*", "adt_?");
        assertPairsRightly(options, true, wide);
        assertPairsRightly(options.transposed(1), true, turned(wide, "feature"));
        assertThat(notices(dataset(options, wide))).contains("left out 'depth' (matched by no pattern)");
        assertRefused(PLAIN.split("rna_*", "atac_*"), List.of(wide), "no column matches the pattern 'atac_*'");
        assertRefused(PLAIN.split("rna_*", "*_a"), List.of(wide), "'rna_a' matches the patterns");
        assertRefused(options, List.of(wide, wide), "files to split must be 1");
        assertRefused(
                options,
                List.of(turned(withColumn(wide, "x", i -> i).replaceAll("(?m)^([^,]*),(.*)", "$2,$1"), "gene")),
                "transposed(1)");
    }

    private List<String> labels(Fitting fitting) {
        Labels labels = fitting.plan.dataset().labels();
        return Arrays.stream(labels.rows)
                .mapToObj(i -> i + "=" + labels.names.get(labels.classes[i]))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,kind;f4,b;f2,a",
                "f4,b;f2,a",
                "name,remarks,kind,;f4,ok,b,;f2,ok,a,",
                "id,site,class;f4,x,b;f2,y,a",
                "Known ones,;id,kind;f4,b;f3,;f2,a"
            })
    void aLabelFileNeedsOnlyTheLabelledIds(String text) throws IOException {
        Path[] files = files(named(LEFT, "id", "f%d"), RIGHT, text.replace(';', '\n'));
        assertThat(labels(Fitting.ofFiles(files[0], files[1]).labelFile(files[2])))
                .containsExactly("1=a", "3=b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "kind\n", "label\n"})
    void withoutIdsItHasALineForEachRow(String header) throws IOException {
        Path[] files = files(LEFT, RIGHT, header + "\ncafe\u0301\n\nb\n" + "\n".repeat(56));
        assertThat(labels(Fitting.ofFiles(files[0], files[1]).labelFile(files[2])))
                .containsExactly("1=café", "3=b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id,kind;f3,              | labels none of the rows
            id,kind;g3,a;g4,b        | none of the views' ids
            id,kind,site;f3,a,x;f4,b,y | labelColumn(
            a;b;a                    | it has 3 rows, but the views have 60
            """)
    void aBadLabelFileIsNamed(String text, String message) throws IOException {
        Path[] files = files(named(LEFT, "id", "f%d"), named(RIGHT, "id", "f%d"), text.replace(';', '\n'));
        assertThatIllegalArgumentException()
                .isThrownBy(Fitting.ofFiles(files[0], files[1]).labelFile(files[2]).plan::dataset)
                .withMessageContaining(message);
    }

    @Test
    void labelsMayStandInAView() throws IOException {
        Fitting fitting = Fitting.ofFiles(files(
                        withColumn(
                                LEFT,
                                "kind",
                                i -> i < 3 ? List.of("AA", "Aa", "aa").get(i) : ""),
                        RIGHT))
                .labelColumn("Kind");
        assertThat(labels(fitting)).containsExactly("0=AA", "1=Aa", "2=aa");
        assertThat(columns(fitting.plan.dataset(), 1)).containsExactly("a", "b", "c");
    }

    @Test
    void theMetadataIsJoinedAsTheViewsAre() throws IOException {
        String metadata = shuffled(named(
                withColumn(withColumn(LEFT, "age", i -> i == 0 ? "unknown" : i), "pen", i -> "1." + (1 + i % 10)),
                "name",
                "f%d"));
        Path[] files = files(named(LEFT, "id", "f%d"), named(RIGHT, "id", "f%d"), metadata);
        int[] groups = Fitting.ofFiles(PLAIN.metadata(files[2]), files[0], files[1])
                .group("pen")
                .plan
                .dataset()
                .groups()
                .orElseThrow();
        assertThat(Partition.of(60, i -> groups[i]))
                .hasSize(10)
                .allSatisfy(
                        rows -> assertThat(Arrays.stream(rows).map(i -> i % 10).distinct())
                                .hasSize(1));
    }
}
