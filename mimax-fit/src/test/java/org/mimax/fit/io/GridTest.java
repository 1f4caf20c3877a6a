package org.mimax.fit.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.mimax.fit.io.Written.PLAIN;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.fit.table.ReadOptions;
import org.mimax.fit.table.Table;

/** Finding the table among titles, notes and summaries, in text as people save it. */
class GridTest {
    private static final String BODY = IntStream.range(0, 30)
            .mapToObj(i -> String.format(
                    Locale.ROOT, "s%d,%.2f,%.2f,%.2f\n", i, Math.sin(i), Math.cos(3 * i), 2000 + 99 * Math.sin(7 * i)))
            .collect(Collectors.joining());
    private static final String TABLE = "id,a,b,c\n" + BODY;

    @TempDir
    Path directory;

    private Table read(String text, ReadOptions options) throws IOException {
        return Written.read(Files.writeString(directory.resolve("t.csv"), text), options);
    }

    private List<List<String>> contents(String text) throws IOException {
        return Written.contents(read(text, PLAIN));
    }

    private void assertRefused(String text, String... words) {
        assertThatIllegalArgumentException().isThrownBy(() -> read(text, PLAIN)).withMessageContainingAll(words);
    }

    static Stream<String> forms() {
        return Stream.of(
                TABLE.replace(",", "   "),
                TABLE.replace(",", " , ").strip(),
                TABLE.replace(',', ';').replace('.', ',').replaceAll(";(\\d)(\\d{3},)", ";$1.$2"),
                TABLE.replace("-", "\u2212"),
                TABLE.replace("\n", ",\n"),
                TABLE.replaceAll("(?m)^(?=.)", ",,"),
                "Results,,,\n,,,\n" + TABLE.replaceFirst("(\n.*\n)", "$1,,,\n") + ",,,\n",
                "# made by x, v1, a, b\n# date: 2020\n" + TABLE + "# the end\n",
                "#run,1,2,3\n".repeat(300) + TABLE.replaceFirst("(\n.*\n)", "$1# a pause\n"),
                "# " + TABLE,
                "#" + TABLE,
                "# " + TABLE.replace(',', ' '),
                TABLE.replaceFirst("\n", "\n,kg,m,s\n"),
                ",a,b,c\n,mean,mean,mean\nid,,,\n" + BODY,
                TABLE.replace("s15,", "id,a,b,c\ns15,"),
                TABLE + "\nTotal,1,2,120000\nMean,0,0,2000\n",
                TABLE + "Min,0,0,0\nAverage,1,2,3\nSD,1,1,1\n",
                TABLE.replace("s0,", "Total,1,2,3\ns0,"),
                TABLE + "count,30,30,30\nmean,1,1,1\nstd,1,1,1\nmin,0,0,0\n25%,1,1,1\nmax,2,2,2\n",
                TABLE + "Total (n=30),1,2,3\nMean ± SD,1 ± 2,1 ± 2,1 ± 2\n",
                TABLE + "\nSource: a lab, 2020\n",
                TABLE + "Values are means of three runs.,,,\nBMI,body mass index,,\n",
                TABLE.replace("\ns3,", ",,mean,11.2\ns3,"),
                TABLE.replace("\n", ",,,\n").replace(",,,\ns3,", ",,mean,11.2\ns3,"));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void everyFormGivesTheSameTable(String form) throws IOException {
        assertThat(contents(form)).isEqualTo(contents(TABLE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a,b,c                                | [column 1, a, b, c]
            ''                                   | [column 1, column 2, column 3, column 4]
            id,400,402,404                       | [id, 400, 402, 404]
            ,0,1,2                               | [column 1, 0, 1, 2]
            town,2019,2020,2021                  | [town, 2019, 2020, 2021]
            id,x,x,y                             | [id, x, x (2), y]
            ,cd3,cd3,cd4;,0,24,0;id,,,           | [id, cd3 0, cd3 24, cd4]
            ,cd3,cd3,cd4;,0,24,0                 | [column 1, cd3 0, cd3 24, cd4]
            kind,cd3,cd3,cd4;hour,0,24,0;id,,,   | [kind, cd3 0, cd3 24, cd4]
            ,blood,,urine;,b1,b2,b3;id,,,        | [id, blood b1, blood b2, urine]
            """)
    void theHeaderIsFound(String header, String names) throws IOException {
        List<List<String>> table = contents(header.replace(';', '\n') + "\n" + BODY);
        assertThat(table.get(0)).hasToString(names);
        assertThat(table.subList(1, table.size())).isEqualTo(contents(TABLE).subList(1, 31));
    }

    @Test
    void aGapInTheOnlyColumnEndsNoHeader() throws IOException {
        assertThat(read("id,a\ns0,1\ns1,2\ns2,\ns3,4\ns4,5\n", PLAIN).rows()).isEqualTo(5);
    }

    @Test
    void whatIsLeftOutIsNamed() throws IOException {
        assertThat(Written.notices(read(
                        TABLE.replace("s15,", "id,a,b,c\ns15,").replace("\ns3,", ",,odd\ns3,")
                                + "Mean,1,1,1\nSource: us\n",
                        PLAIN)))
                .contains("repeat the header", "beside the table, such as 'odd'", "'Mean', 'Source: us'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"SD,1,2,3", "Max,1,2,3", "s30,,,", "#7,1,2,3"})
    void aLastRowThatMayBeASampleIsOne(String line) throws IOException {
        assertThat(contents(TABLE + line)).hasSize(32);
    }

    @Test
    void aWordLikeThatOfASumIsDataWhereItIsACategory() throws IOException {
        assertThat(contents("size,a\naverage,1\nsmall,2\naverage,3\n")).hasSize(4);
        assertThat(read(
                                "size,a\nsmall,2\naverage,3\n",
                                PLAIN.with(copy -> copy.expectedCategories = List.of("average")))
                        .rows())
                .isEqualTo(2);
    }

    @Test
    void idsKeepTheirDigits() throws IOException {
        Table table = read("id,a\n007,1.5\n12345678901234567891,2.5\n", PLAIN);
        assertThat(List.of(table.columns.get(0).text(0), table.columns.get(0).text(1)))
                .containsExactly("007", "12345678901234567891");
    }

    @ParameterizedTest
    @CsvSource({"?, ?", "., .", "-, -", "None, NONE", "-999, -999.00", "?, #DIV/0!"})
    void aCodeIsMissing(String given, String written) throws IOException {
        assertThat(Written.contents(read(
                        TABLE.replace("s0,0.00", "s0," + written), PLAIN.with(copy -> copy.missing = List.of(given)))))
                .isEqualTo(contents(TABLE.replace("s0,0.00", "s0,")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s30,1,2                  | t.csv, line 32: it has 3 values, but the table has 4 columns
            s30,1,2,3,4              | t.csv, line 32: it has 5 values
            s30,"2,3                 | t.csv, line 32: a quote is opened and never closed
            "s30,1,2,3;"s31,1,2,3    | line 32: a stray quote takes the rows from here to line 33
            """)
    void aFaultIsNamedWithItsLine(String lines, String message) {
        assertRefused(TABLE + lines.replace(';', '\n') + "\n", message);
    }

    @Test
    void aNoteWithAsManyCommasAsARowIsOneValue() throws IOException {
        assertThat(contents(TABLE.replace("s7,", "\"Soft, brown, sweet, and ripe.\nBruised.\",")))
                .hasSize(31);
    }

    @Test
    void anEncodingIsNamed() throws IOException {
        Path file = Files.writeString(
                directory.resolve("t.csv"), TABLE.replace("a,", "größe,"), StandardCharsets.ISO_8859_1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Written.read(file, PLAIN))
                .withMessageContainingAll("t.csv", "encoding(");
        assertThat(Written.read(file, PLAIN.with(copy -> copy.encoding = StandardCharsets.ISO_8859_1)).header.names)
                .contains("größe");
    }

    @ParameterizedTest
    @CsvSource({"1f8b0800, gzip", "504b03041400, xlsx", "89504e470d0a1a0a0000, zero bytes", "5041523115, Parquet"})
    void whatIsNoTextIsNamed(String start, String name) throws IOException {
        Path file = Files.write(directory.resolve("t.csv"), HexFormat.of().parseHex(start));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Written.read(file, PLAIN))
                .withMessageContaining(name)
                .withMessageNotContaining("encoding");
    }

    @Test
    void gzipThatIsCutShortIsRefused() throws IOException {
        Path file = Written.gzip(directory.resolve("t.gz"), TABLE);
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 200));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Written.read(file, PLAIN))
                .withMessageContaining("cut short");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1;    | 30000000 | more than 10000000 rows
            1,    | 1100000  | number of columns
            #aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa; | 400000 | comments and empty lines have over
            1     | 9000000  | no table
            """)
    @Tag("slow")
    void gzipThatUnpacksPastALimitIsRefused(String unit, int times, String message) throws IOException {
        Path file = Written.gzip(
                directory.resolve("t.gz"),
                (unit.startsWith("#") ? TABLE.repeat(8) : "")
                        + unit.replace(';', '\n').repeat(times) + "\n");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Written.read(file, PLAIN))
                .withMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gene,s1,s2,s3;a,1,2,3;b,5,4,6                              | [[id, a, b], [s1, 1, 5], [s2, 2, 4], [s3, 3, 6]]
            Proteins;# made up;;s1,s2,s3;a,1,2,3;b,5,4,6;Total,6,6,9   | [[id, a, b], [s1, 1, 5], [s2, 2, 4], [s3, 3, 6]]
            ,7,3,9;a,1,2,3;b,5,4,6                                     | [[id, a, b], [7, 1, 5], [3, 2, 4], [9, 3, 6]]
            nm,s1,s2,s3;400,1,2,3;410,5,4,6                            | [[id, 400, 410], [s1, 1, 5], [s2, 2, 4], [s3, 3, 6]]
            1.5,2,7;5,4,6                                              | [[column 1, column 2], [1.5, 5], [2, 4], [7, 6]]
            Hugo_Symbol,Entrez_Gene_Id,s1,s2;a,70,1,2;a,48,5,4         | [[id, a (70), a (48)], [s1, 1, 5], [s2, 2, 4]]
            otu,s1,s2,s3,Total,taxonomy;a,1,2,3,6,x;b,5,4,6,15,y       | [[id, a, b], [s1, 1, 5], [s2, 2, 4], [s3, 3, 6]]
            feature,s1,s2,s3;a,1,2,3;sex,F,M,F;b,5,4,6                 | [[id, a, sex, b], [s1, 1, F, 5], [s2, 2, M, 4], [s3, 3, F, 6]]
            """)
    void aTransposedTableIsTurned(String text, String expected) throws IOException {
        assertThat(Written.contents(read(text.replace(';', '\n'), PLAIN.with(copy -> copy.isTransposed = true))))
                .hasToString(expected);
    }

    @Test
    void aTransposedTableNamesPlacesAsTheFileHasThem() throws IOException {
        ReadOptions transposed = PLAIN.with(copy -> copy.isTransposed = true);
        assertThat(read("gene,s1,s2\na,1,2\nb,3,oops\n", transposed).notANumber(1, 1, ""))
                .hasMessageContaining("line 3, column 3 ('b'): 'oops'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read("s1,kind,s2,s3\n1,a,2,5\n3,b,4,6\n", transposed))
                .withMessageContaining("first column must have the features' names");
    }
}
