package org.mimax.fit.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.mimax.fit.io.Written.PLAIN;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.fit.table.Header;
import org.mimax.fit.table.Table;

class MatrixMarketTest {
    @TempDir
    Path directory;

    private Table read(String name, String text) throws IOException {
        return Written.read(
                Files.writeString(directory.resolve(name), "%%MatrixMarket matrix " + text.replace(";", "\r\n")),
                PLAIN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            coordinate integer general;2 2 5;2 2 1;2 1 -3;2 2 4;1 1 0;2 2 1 | [[0, 0], [-3, 6]]
            coordinate unsigned-integer general;2 2 1;1 2 7                 | [[0, 7], [0, 0]]
            coordinate pattern symmetric;2 2 2;2 1;2 2                      | [[0, 1], [1, 1]]
            coordinate real skew-symmetric;2 2 1;2 1 3                      | [[0, -3], [3, 0]]
            array real general;2 2;1.5;0;2e-1;nan                           | [[1.5, 0.2], [0, ]]
            array real symmetric;2 2;1;2;3                                  | [[1, 2], [2, 3]]
            array real skew-symmetric;2 2;4                                 | [[0, -4], [4, 0]]
            """)
    void eachKindIsReadAsSciPyDoes(String text, String expected) throws IOException {
        assertThat(Written.contents(read("a.mtx", text)).subList(1, 3)).hasToString(expected);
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
            9 1000001 1           | number of features
            """)
    void aBadMatrixIsRefusedWithItsLine(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read("a.mtx", "coordinate real general;" + text))
                .withMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            features.tsv | E1,x,Gene;E2,y,Gene;E3,x,Gene   | [x (E1), y, x (E3)]         | Gene: x (E3)
            features.tsv | E1,x,Gene;E2,y,Gene;E3,x,Tag    | [Gene: x, Gene: y, Tag: x]  | x (E3)
            genes.tsv    | E1,x;E2,y;E3,x                  | [x (E1), y, x (E3)]         | x (2)
            peaks.bed    | c1,0,5;c1,9,12;c2,0,5           | [c1:0-5, c1:9-12, c2:0-5]   | Peaks: c2:0-5
            """)
    void featuresAreNamedWhateverTheirOrder(String file, String lines, String names, String aliasOfLast)
            throws IOException {
        Files.writeString(directory.resolve(file), lines.replace(';', '\n').replace(',', '\t'));
        Header header = read("matrix.mtx", "coordinate real general;3 2 0").header;
        assertThat(header.names).hasToString(names);
        assertThat(header.find(aliasOfLast)).hasValue(2);
    }

    @Test
    void namesMustFitTheirMatrixAndAFolderMustHaveOne() throws IOException {
        Files.writeString(directory.resolve("a_barcodes.tsv"), "AC0\n");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read("a_matrix.mtx", "coordinate real general;3 2 0"))
                .withMessageContainingAll("barcodes.tsv", "2 columns");
        read("b_matrix.mtx", "coordinate real general;3 2 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Written.read(directory, PLAIN))
                .withMessageContaining("several matrices, 'a_matrix.mtx', 'b_matrix.mtx'");
    }
}
