package org.mimax.fit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.fit.input.FileInput;
import org.mimax.fit.input.InputFile;
import org.mimax.fit.input.Line;
import org.mimax.fit.input.SparseCells;
import org.mimax.fit.input.ViewSource;

/** gzip, xlsx and Matrix Market. */
class FormatsTest extends MadeUpFiles {
    private static final FileOptions PLAIN = FileOptions.defaults();
    private static final String GENERAL = "%%MatrixMarket matrix coordinate real general\n";
    private static final String OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final String TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml.";

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    /** Each text is a member of its own. */
    private Path packed(String name, String... texts) throws IOException {
        try (OutputStream out = Files.newOutputStream(directory.resolve(name))) {
            for (String text : texts) {
                out.write(gzip(text));
            }
        }
        return directory.resolve(name);
    }

    private Path zip(Map<String, String> parts) throws IOException {
        Path path = directory.resolve("book.xlsx");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(path))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                out.putNextEntry(new ZipEntry(part.getKey()));
                out.write(part.getValue().getBytes(UTF_8));
            }
        }
        return path;
    }

    /** Style 1 is a date, and style 2 a number with a unit. */
    private Path workbook(String rows) throws IOException {
        return zip(Map.of(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml' ContentType='" + TYPES + "sheet.main+xml'/>"
                        + "<Override PartName='/xl/styles.xml' ContentType='" + TYPES + "styles+xml'/></Types>",
                "xl/workbook.xml",
                "<workbook xmlns:r='" + OFFICE + "'><sheets><sheet name='data' sheetId='1' r:id='a'/>"
                        + "<sheet name='notes' sheetId='2' r:id='a'/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='a' Target='worksheets/sheet1.xml'/></Relationships>",
                "xl/styles.xml",
                "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[Red]0.0 \"days\"'/></numFmts>"
                        + "<cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='164'/></cellXfs></styleSheet>",
                "xl/worksheets/sheet1.xml",
                "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"));
    }

    private static String sheet(String table) {
        return table.lines()
                .map(line -> Arrays.stream(line.split(","))
                        .map(cell -> cell.matches("[-\\d.]+")
                                ? "<c><v>" + cell + "</v></c>"
                                : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>")
                        .collect(Collectors.joining("", "<row>", "</row>")))
                .collect(Collectors.joining());
    }

    private static String matrix(String table, boolean featuresInRows) {
        List<String[]> rows = table.lines().skip(1).map(line -> line.split(",")).toList();
        return IntStream.range(0, 180)
                .mapToObj(k -> (featuresInRows ? (k % 3 + 1) + " " + (k / 3 + 1) : (k / 3 + 1) + " " + (k % 3 + 1))
                        + " " + rows.get(k / 3)[k % 3])
                .collect(Collectors.joining(
                        "\n", GENERAL + "% made up\n" + (featuresInRows ? "3 60" : "60 3") + " 180\n", "\n"));
    }

    private static List<Line> lines(Path path) throws IOException {
        try (InputFile file =
                ViewSource.of(FileInput.of(path), PLAIN.reading).get(0).open(List.of())) {
            return file.rows().toList();
        }
    }

    private Findings assertReadsAsRight(FileOptions options, Path right) throws IOException {
        Findings expected = fit(PLAIN, LEFT, RIGHT);
        Path left = files(LEFT)[0];
        Findings found = Fitting.ofFiles(options, left, right).fit();
        StringBuilder out = new StringBuilder();
        found.model().predictFiles(options, out, left, right);
        assertThat(out).hasToString(predict(expected.model(), LEFT, RIGHT));
        return found;
    }

    private void assertRefused(Path right, String... words) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fitting.ofFiles(files(LEFT)[0], right).fit())
                .withMessageContainingAll(words);
    }

    @Test
    void gzipIsReadWhateverItsNameAndMembers() throws IOException {
        assertReadsAsRight(PLAIN, packed("packed.csv", RIGHT.substring(0, 100), RIGHT.substring(100)));
        assertRefused(Files.write(directory.resolve("cut.gz"), Arrays.copyOf(gzip(RIGHT), 200)), "cut.gz", "cut short");
    }

    @Test
    void gzipThatUnpacksPastALimitIsRefused() throws IOException {
        assertRefused(packed("rows.gz", "1\n".repeat(10_000_001)), "number of rows");
        assertRefused(packed("columns.gz", "1,".repeat(2_000_000) + "\n"), "number of columns");
        assertRefused(packed("comments.gz", ("#" + "a".repeat(9999) + "\n").repeat(4000)), "comments have over");
        assertRefused(packed("line.gz", "1".repeat(9_000_000)), "no table");
    }

    @Test
    void aWorkbookIsRead() throws IOException {
        Path book = workbook(sheet("Proteins\n" + RIGHT));
        assertThat(assertReadsAsRight(PLAIN, book).notices())
                .anyMatch(notice -> notice.contains("first sheet, 'data', and not 'notes'"));
        try (InputFile file = ViewSource.of(FileInput.of(book), PLAIN.decimalMark(',').reading)
                .get(0)
                .open(List.of())) {
            assertThat(file.number(file.next().orElseThrow(), 0))
                    .isEqualTo(Double.parseDouble(RIGHT.split("[,\n]", -1)[3]));
        }
    }

    @Test
    void aWorkbookHasDatesFormulasAndGaps() throws IOException {
        Path book = workbook(sheet("day,age,sum")
                + "<row r='2'><c s='1'><v>45292</v></c><c s='2'><v>1.5</v></c><c><f>B2*2</f><v>3</v></c></row>"
                + "<row r='4'><c r='B4'><v>2</v></c></row><row r='5'><c r='A5' s='1'/></row>");
        assertThat(lines(book))
                .map(Line::cells)
                .containsExactly(List.of("2024-01-01", "1.5", "3"), List.of("", "", ""), List.of("", "2", ""));
    }

    @Test
    void aBadWorkbookIsNamed() throws IOException {
        assertRefused(zip(Map.of("content.xml", "<a/>")), "ods workbook or another zip archive");
        assertRefused(workbook("<row><c><v>1</v></row>"), "damaged xlsx");
        assertRefused(workbook(sheet("a".repeat(5_000_000))), "unpacks to a row of over");
        assertRefused(workbook(sheet("1").repeat(1_100_000)), "unpacks to over 1048576 rows");
    }

    @ParameterizedTest
    @CsvSource({"'', features.tsv.gz", "GSM1_, genes.tsv.gz"})
    void aMatrixIsReadWithItsNames(String prefix, String features) throws IOException {
        Path matrix = packed(prefix + "matrix.mtx.gz", matrix(RIGHT, true));
        packed(prefix + features, "E1\tx\nE2\ty\nE3\tx\n");
        Path barcodes = Files.write(
                directory.resolve(prefix + "barcodes.tsv"),
                IntStream.range(0, 60).mapToObj(i -> "AC" + i).toList());
        assertThat(assertReadsAsRight(PLAIN, prefix.isEmpty() ? directory : matrix)
                        .model()
                        .columns(2))
                .containsExactly("x", "y", "x (2)");
        assertReadsAsRight(PLAIN.transposed(2), matrix);

        Path left = files(withColumn(LEFT, "cell", i -> "AC" + i))[0];
        assertThat(Fitting.ofFiles(PLAIN.id("cell"), left, matrix).fit().classes())
                .hasSize(60);
        Path backwards = files(withColumn(LEFT, "cell", i -> "AC" + (59 - i)))[0];
        assertThatIllegalArgumentException()
                .isThrownBy(Fitting.ofFiles(backwards, matrix)::fit)
                .withMessageContaining("id(\"cell\")");
        Files.writeString(barcodes, "AC0\n");
        assertRefused(matrix, "barcodes.tsv", "60 columns");
    }

    @Test
    void aMatrixIsSplitByTheKindsOfItsFeatures() throws IOException {
        packed("matrix.mtx.gz", matrix(RIGHT, true));
        packed("features.tsv.gz", "E1\tx\tGene Expression\nE2\ty\tGene Expression\nE3\tx\tAntibody Capture\n");
        Model model = Fitting.ofFiles(PLAIN.split("gene*", "antibody*"), directory)
                .fit()
                .model();
        assertThat(model.columns(2)).containsExactly("Antibody Capture: x");

        StringBuilder ofAll = new StringBuilder();
        model.views(1).predictFiles(PLAIN, ofAll, directory);
        packed("features.tsv.gz", "E1\tX\tGene Expression\nE2\ty\tGene Expression\nE3\tz\tGene Expression\n");
        StringBuilder ofGenes = new StringBuilder();
        model.views(1).predictFiles(PLAIN, ofGenes, directory);
        assertThat(ofGenes).hasLineCount(61).hasToString(ofAll.toString());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.views(2).predictFiles(PLAIN, ofGenes, directory))
                .withMessageContaining("lacks the columns 'Antibody Capture: x'");
    }

    @Test
    void aMatrixWithoutNamesHasItsThingsInRows() throws IOException {
        assertReadsAsRight(PLAIN, Files.writeString(directory.resolve("a.mtx"), matrix(RIGHT, false)));
        assertReadsAsRight(PLAIN.transposed(2), Files.writeString(directory.resolve("a.mtx"), matrix(RIGHT, true)));
        assertRefused(directory.resolve("a.mtx"), "a.mtx", "transposed(2)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            coordinate integer general;2 2 4;2 2 1;2 1 -3;2 2 4;1 1 0 | [1, 0, 0]     | [2, -3.0, 5.0]
            coordinate pattern symmetric;2 2 2;2 1;2 2                | [1, 0, 1.0]   | [2, 1.0, 1.0]
            array real general;2 2;1.5;0;2e-1;nan                     | [1, 1.5, 0.2] | [2, 0, NaN]
            """)
    void eachKindOfMatrixGivesSparseRows(String text, String first, String second) throws IOException {
        List<Line> lines = lines(
                Files.writeString(directory.resolve("a.mtx"), "%%MatrixMarket matrix " + text.replace(";", "\r\n")));
        assertThat(lines).allMatch(line -> line.cells() instanceof SparseCells);
        assertThat(lines).map(line -> line.cells().toString()).containsExactly(first, second);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 2 2;1 1 1           | ends after 1 of its 2 entries
            2 2 1;1 1 1;2 2 2     | more than the 1 entries
            2 2 1;0 1 1           | line 3: the row must be a whole number from 1 to 2, but was 0
            2 2 1;1 1             | line 3: a number is missing
            2 2 1;1 1 1 1         | line 3: '1' is one number too many
            2 2 1;1 1 x           | line 3: 'x' is not a number
            9999999 99999 9e11    | of memory
            """)
    void aBadMatrixIsRefusedWithItsLine(String text, String message) throws IOException {
        assertRefused(Files.writeString(directory.resolve("a.mtx"), GENERAL + text.replace(';', '\n')), message);
    }
}
