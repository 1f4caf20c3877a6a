package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.api.internal.Dense;

/** Transposed, wide and long tables. */
class LayoutsTest extends MadeUpFiles {
    @Test
    void predictDoesNotCallTheModelsIdAndCovariatesUnmatched() throws IOException {
        List<String> right = table("r1,r2,r3", 1).lines().toList();
        String wide = withColumn(
                withColumn(
                        withColumn(table("l1,l2,l3", 0), right.get(0), i -> right.get(i + 1)),
                        "batch",
                        i -> "b" + i % 2),
                "name",
                i -> "n" + i);
        FileOptions split = FileOptions.defaults().split("l?", "r?");
        Model model = Fitting.ofFiles(split.id("name"), files(wide))
                .remove("batch")
                .fit()
                .model();
        assertThat(model.predictFiles(split, new StringBuilder(), files(wide))).isEmpty();
    }

    @Test
    void aWordAmongTheNumbersOfTheMetadataCostsNoRow() throws IOException {
        Path metadata = Files.writeString(
                directory.resolve("meta.csv"),
                IntStream.range(0, 60)
                        .mapToObj(i -> "d" + i % 6 + "," + (i == 0 ? "unknown" : i))
                        .collect(Collectors.joining("\n", "donor,age\n", "")));
        assertThat(Fitting.ofFiles(FileOptions.defaults().metadata(metadata), files(LEFT, RIGHT))
                        .group("donor")
                        .fit()
                        .notices())
                .anyMatch(notice -> notice.contains("the 6 groups"));
    }

    private static String byMass(int view, String corner) {
        double[][] columns = Dense.transpose(DATA.views[view]);
        return IntStream.range(0, 3)
                .mapToObj(j -> Arrays.stream(columns[j])
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining(",", (100 * view + 37 * j) + ",", "\n")))
                .collect(Collectors.joining(
                        "",
                        IntStream.range(0, 60)
                                .mapToObj(i -> "s" + i)
                                .collect(Collectors.joining(",", corner + ",", "\n")),
                        ""));
    }

    @Test
    void featuresInRowsMayBeNamedByNumbers() throws IOException {
        Findings found = fit(FileOptions.defaults().transposed(1, 2), byMass(0, "mz"), byMass(1, "nm"));
        assertThat(found.classes()).hasSize(60);
        assertThat(found.model().columns(1)).containsExactly("0", "37", "74");
    }

    @Test
    void aTransposedLineThatLacksACellIsRefusedAfterAnEmptyOneToo() {
        String text = byMass(0, "gene").replaceFirst("[^,]+\n37,[^,]+,", "\n37,");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fit(FileOptions.defaults().transposed(1, 2), text, byMass(1, "gene")))
                .withMessageContaining("line 3: it has 60 cells");
    }

    @Test
    void theGroupsOneOneAndOneTenAreTwo() throws IOException {
        String left = withColumn(LEFT, "pen", i -> "1." + (1 + i % 10));
        assertThat(Fitting.ofFiles(files(left, RIGHT)).group("pen").fit().notices())
                .anyMatch(notice -> notice.contains("the 10 groups"));
    }

    private static final FileOptions PLAIN = FileOptions.defaults();
    private static final String NAMED_LEFT = withColumn(LEFT, "sample", i -> "s" + i);
    private static final String NAMED_RIGHT = withColumn(RIGHT, "sample", i -> "s" + i);

    private static String turned(String table, String corner) {
        List<String[]> rows = table.lines().map(line -> line.split(",", -1)).toList();
        return corner
                + IntStream.range(0, rows.get(0).length)
                        .mapToObj(j -> rows.stream().map(row -> row[j]).collect(Collectors.joining(",", "", "\n")))
                        .collect(Collectors.joining())
                        .substring(rows.get(0)[0].length());
    }

    private static String reversed(String table) {
        List<String> lines = new ArrayList<>(table.lines().toList());
        Collections.reverse(lines.subList(1, lines.size()));
        return String.join("\n", lines) + "\n";
    }

    private static String wide() {
        List<String> right = table("adt_x,adt_y,adt_z", 1).lines().toList();
        String left = withColumn(table("rna_a,rna_b,rna_c", 0), right.get(0), i -> right.get(i + 1));
        return withColumn(withColumn(left, "depth", i -> i % 7), "sample", i -> "s" + i);
    }

    private static String rows(String header, int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }

    private void assertRefused(FileOptions options, List<String> texts, String... words) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fit(options, texts.toArray(String[]::new)))
                .withMessageContainingAll(words);
    }

    @ParameterizedTest
    @CsvSource({"gene, s", "'', s", "anything, s", "gene, 7", "'', 7"})
    void transposedFilesPairByTheirHeaders(String corner, String prefix) throws IOException {
        String left = withColumn(LEFT, "sample", i -> prefix + (i * 37) % 101);
        String right = withColumn(RIGHT, "sample", i -> prefix + (i * 37) % 101);
        Findings byPosition = fit(PLAIN.transposed(1, 2), turned(left, corner), turned(right, "protein"));
        assertThat(byPosition.classes()).isEqualTo(fit(PLAIN, LEFT, RIGHT).classes());
        assertThat(byPosition.model().columns(1)).containsExactly("a", "b", "c");

        String shuffled = turned(reversed(right), corner);
        assertThat(fit(PLAIN.id("sample").transposed(2), left, shuffled).classes())
                .isEqualTo(fit(PLAIN.id("sample"), left, right).classes());
        assertRefused(PLAIN.transposed(2), List.of(left, shuffled), "different orders", "id(\"sample\")");
        assertRefused(PLAIN.transposed(1, 2), List.of(turned(left, "otu"), shuffled), "different orders", "id(\"id\")");
    }

    @Test
    void aTransposedFileMayHaveTitlesAShortHeaderAndTotals() throws IOException {
        String right =
                "Proteins\n# made up\n\n" + turned(NAMED_RIGHT, "").substring(1) + "Total" + ",1".repeat(60) + "\n";
        Findings found = fit(PLAIN.transposed(2), NAMED_LEFT, right);
        assertThat(found.classes()).isEqualTo(fit(PLAIN, LEFT, RIGHT).classes());
        assertThat(found.notices()).anyMatch(notice -> notice.contains("'Total'"));
    }

    @Test
    void aTransposedFileNeedsNoNames() throws IOException {
        String bare = turned(RIGHT.substring(RIGHT.indexOf('\n') + 1), RIGHT.split("[,\n]", -1)[3]);
        assertThat(fit(PLAIN.transposed(2), LEFT, bare).classes())
                .isEqualTo(fit(PLAIN, LEFT, RIGHT).classes());
    }

    @Test
    void aComplaintNamesThePlaceInTheTransposedFile() {
        FileOptions options = PLAIN.transposed(2).id("sample");
        assertRefused(
                options,
                List.of(NAMED_LEFT, turned(withLine(NAMED_RIGHT, 10, "s8,1,oops,3"), "gene")),
                "line 3, column 10 ('y')");
        assertRefused(
                options,
                List.of(NAMED_LEFT, turned(withLine(NAMED_RIGHT, 10, "s0,1,2,3"), "gene")),
                "repeated from column 2");
        assertRefused(options, List.of(NAMED_LEFT, turned(NAMED_RIGHT, "gene") + "w,1,2\n"), "line 5: it has 3 cells");
        String namesSecond = turned(NAMED_RIGHT, "sample").replaceAll("(?m)^([^,]*),([^,]*)", "$2,$1");
        assertRefused(options, List.of(NAMED_LEFT, namesSecond), "in its column 2, but must be in the first");
        assertRefused(PLAIN.transposed(3), List.of(LEFT, RIGHT), "transposed", "3");
    }

    @Test
    void featuresInRowsAreNamed() {
        List<String> both = List.of(turned(NAMED_LEFT, "gene"), turned(NAMED_RIGHT, ""));
        assertRefused(PLAIN, both, "share their header and not their row names", "transposed(1, 2)");
        assertRefused(PLAIN.id("sample"), both, "transposed(1, 2)");
        assertRefused(
                PLAIN, List.of(NAMED_LEFT, both.get(1)), "right.csv: its header has the row names", "transposed(2)");
        assertRefused(PLAIN.id("sample"), List.of(NAMED_LEFT, both.get(1)), "transposed(2)");
        assertRefused(PLAIN.transposed(1, 2), List.of(NAMED_LEFT, NAMED_RIGHT), "leave out transposed()");
    }

    @Test
    void filesWithOneHeaderAndTheSameThingsAreRead() throws IOException {
        Clusters data = new Clusters(1, 500, Clusters.even(2), 2, 9, 9);
        String[] texts = IntStream.range(0, 2)
                .mapToObj(v -> rows(
                        "sample,a,b,c,d,e,f,g,h,i",
                        500,
                        i -> IntStream.range(0, 9)
                                .mapToObj(j -> String.valueOf(data.views[v][i][j]))
                                .collect(Collectors.joining(",", "s" + i + ",", ""))))
                .toArray(String[]::new);
        assertThat(fit(PLAIN.id("sample"), texts[0], reversed(texts[1])).classes())
                .hasSize(500);
        assertRefused(PLAIN, List.of(texts[0], reversed(texts[1])), "different orders");
        assertThat(fit(PLAIN.ignore("sample"), texts[0], texts[1].replace("\ns", "\nt"))
                        .classes())
                .hasSize(500);
    }

    @Test
    void aPredictionTakesTransposedFiles() throws IOException {
        Model model = fit(PLAIN, LEFT, RIGHT).model();
        String right = turned(NAMED_RIGHT, "gene");
        StringBuilder out = new StringBuilder();
        model.predictFiles(PLAIN.transposed(2), out, files(LEFT, right));
        assertThat(out).hasToString(predict(model, LEFT, RIGHT));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> predict(model, LEFT, right))
                .withMessageContaining("transposed(2)");
    }

    @ParameterizedTest
    @CsvSource({"s, 5", "s, 300", "1, 5"})
    void aLongTableIsNamed(String prefix, int features) throws IOException {
        String table = rows(
                "sample,feature,level",
                12 * features,
                i -> prefix + i / features + ",g" + i % features + "," + Math.sin(i));
        assertRefused(PLAIN, List.of(table, table), "long table", "'sample' and 'feature'", "use(\"level\")");
        assertRefused(PLAIN.id("sample"), List.of(table, table), "long table");
        Model model = fit(PLAIN, LEFT, RIGHT).model();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> predict(model, LEFT, table))
                .withMessageContaining("long table");
    }

    @Test
    void wordsBesideOneMeasurementAreNoLongTable() throws IOException {
        String sorted = rows("site,sample,mass", 60, i -> "site" + i / 30 + ",s" + i + "," + Math.sin(i));
        String crossed = rows("plot,crop,mass", 60, i -> "p" + i / 6 + ",c" + i % 6 + "," + Math.sin(i));
        assertThat(fit(PLAIN, LEFT, sorted).classes()).hasSize(60);
        assertThat(fit(PLAIN.use("mass"), LEFT, crossed).classes()).hasSize(60);
    }

    @Test
    void aWideFileIsSplit() throws IOException {
        FileOptions options = PLAIN.split("RNA_*", "adt_?");
        Findings found = fit(options, wide());
        Findings apart = fit(PLAIN, LEFT, RIGHT);
        assertThat(found.classes()).isEqualTo(apart.classes());
        assertThat(found.model().columns(2)).containsExactly("adt_x", "adt_y", "adt_z");
        assertThat(found.notices())
                .anyMatch(notice -> notice.contains("(RNA_*): no pattern matches 'sample', 'depth'"));
        assertThat(fit(options.id("sample"), wide()).notices())
                .anyMatch(notice -> notice.contains("no pattern matches 'depth',"));
        assertThat(fit(options.transposed(1), turned(wide(), "feature")).classes())
                .isEqualTo(apart.classes());
        StringBuilder out = new StringBuilder();
        found.model().predictFiles(options, out, files(wide()));
        assertThat(out).hasToString(predict(apart.model(), LEFT, RIGHT));
    }

    @Test
    void patternsMustShareOutTheColumns() {
        assertRefused(PLAIN.split("rna_*", "atac_*"), List.of(wide()), "no column matches the pattern 'atac_*'");
        assertRefused(PLAIN.split("rna_*", "*_a"), List.of(wide()), "'rna_a' matches the patterns");
        assertRefused(PLAIN.split("rna_*", "adt_*"), List.of(wide(), wide()), "files to split must be 1");
        assertRefused(
                PLAIN.split("rna_*", "adt_*"),
                List.of(turned(wide().replaceAll("(?m)^([^,]*),[^,]*", "$1"), "gene")),
                "transposed(1)");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Fitting.ofFiles(PLAIN.split("a*", "b*"), Path.of("-")).fit())
                .withMessageContaining("pipe");
    }
}
