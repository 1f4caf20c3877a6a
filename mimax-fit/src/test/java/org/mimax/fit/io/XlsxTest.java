package org.mimax.fit.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.mimax.fit.io.Written.PLAIN;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.fit.table.Table;

class XlsxTest {
    private static final String TABLE = Written.sheet(Written.rows("id,a;s1,1;s2,2"));

    @TempDir
    Path directory;

    private Path book(Map<String, String> parts, String... sheets) throws IOException {
        return Written.workbook(directory.resolve("b.xlsx"), false, parts, sheets);
    }

    /** The value of a cell below two others. Style 1 has a given format, which is built in if it is a number. */
    private String value(String cell, String format, String properties) throws IOException {
        boolean builtIn = format.matches("\\d+");
        Path book = book(
                Map.of(
                        "styles",
                        "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='" + format
                                + "'/></numFmts><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/><xf numFmtId='"
                                + (builtIn ? format : "164") + "'/></cellXfs></styleSheet>",
                        "sharedStrings",
                        "<sst><si><t>x</t></si><si><r><t>東</t></r><r><t>京_x0021_</t></r><rPh><t>トウキョウ</t></rPh></si></sst>",
                        "properties",
                        properties),
                TABLE + "<row r='6'><c r='A6'><v>3</v></c>" + cell + "</row>");
        Table table = Written.read(book, PLAIN);
        assertThat(table.rowAxis.place(table.rows() - 1)).isEqualTo("row 6");
        return table.columns.get(1).category(table.rows() - 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <c t='s'><v>1</v></c>                       | 東京!
            <c t='b'><v>1</v></c>                       | true
            <c t='e'><v>#SPILL!</v></c>                 | ``
            <c t='str'><f>A1</f><v>low</v></c>          | low
            <c t='d'><v>2024-01-01T00:00:00</v></c>     | 2024-01-01
            <c><f>B2*2</f><v>3</v></c>                  | 3
            <c><f>B2*2</f><v/></c>                      | ``
            <c r='B6' t='n'><v>1.5E-3</v></c>           | 0.0015
            <c><v>1.23456789012345E+16</v></c>          | 12345678901234500
            """)
    void everyTypeOfCellIsRead(String cell, String expected) throws IOException {
        assertThat(value(cell, "0", "<a/>")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            14               | 2024-01-01T12:00
            22               | 2024-01-01T12:00
            31               | 2024-01-01T12:00
            58               | 2024-01-01T12:00
            71               | 2024-01-01T12:00
            [$-411]ggge"年"m | 2024-01-01T12:00
            46               | 45292.5
            [h]:mm           | 45292.5
            [Red]0.0 "days"  | 45292.5
            0.00E+00         | 45292.5
            General          | 45292.5
            """)
    void aFormatTellsADateFromANumber(String format, String expected) throws IOException {
        assertThat(value("<c s='1'><v>45292.5</v></c>", format, "<a/>")).isEqualTo(expected);
    }

    @Test
    void datesMayCountFrom1904() throws IOException {
        assertThat(value("<c s='1'><v>1</v></c>", "14", "<workbookPr date1904='1'/>"))
                .isEqualTo("1904-01-02");
    }

    @Test
    void aSheetIsNamedOrTheFirstTableIsTaken() throws IOException {
        Path book = book(Map.of(), Written.sheet(Written.rows("Read me;see next")), TABLE, TABLE.replace(">a<", ">b<"));
        Table first = Written.read(book, PLAIN);
        assertThat(first.header.names).containsExactly("id", "a");
        assertThat(Written.notices(first)).contains("sheet 's2', and not 's1', 's3'");
        assertThat(List.of(Path.of(book + ":S3"), book.resolve("s3")))
                .allSatisfy(part ->
                        assertThat(Written.read(part, PLAIN).header.names).containsExactly("id", "b"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Written.read(book.resolve("lab"), PLAIN))
                .withMessageContaining("no sheet 'lab'; its sheets are 's1', 's2', 's3'");
    }

    @Test
    void notesBesideAndBelowAreLeftOut() throws IOException {
        Table table = Written.read(
                book(
                        Map.of(),
                        Written.sheet(
                                Written.rows(
                                        "Table S1;;,id,a,,Summary;,s1,1,,mean,2;,s2,2;,s3,3;,s4,4;,s5,5;,s6,6;;,Means of three runs."))),
                PLAIN);
        assertThat(Written.contents(table)).isEqualTo(Written.rows("id,a;s1,1;s2,2;s3,3;s4,4;s5,5;s6,6"));
        assertThat(Written.notices(table)).contains("'mean'", "'Means of three runs.'");
    }

    @Test
    void aLastRowWithAGapIsNoNote() throws IOException {
        Path book = book(Map.of(), Written.sheet(Written.rows("id,a,b;Ohio,1,2;Utah,2,3;Iowa,5,1;New York,3")));
        assertThat(Written.read(book, PLAIN).rows()).isEqualTo(4);
    }

    @Test
    void aBadWorkbookIsNamed() {
        Map<String, Callable<Path>> books = Map.of(
                "ods workbook or another zip archive",
                        () -> Written.zip(directory.resolve("b.xlsx"), Map.of("content.xml", "<a/>")),
                "damaged xlsx", () -> book(Map.of(), "<row><c><v>1</v></row>"),
                "malformed", () -> book(Map.of(), "<row><c t='s'><v>7</v></c></row>"),
                "unpacks to a cell of over",
                        () -> book(Map.of(), Written.sheet(List.of(List.of("a".repeat(5_000_000))))),
                "unpacks to over 1048576 rows", () -> book(Map.of(), "<row/>".repeat(1_100_000)));
        books.forEach((message, book) -> assertThatIllegalArgumentException()
                .isThrownBy(() -> Written.read(book.call(), PLAIN))
                .withMessageContaining(message));
    }
}
