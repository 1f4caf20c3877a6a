package org.mimax.fit.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberListTest {
    @TempDir
    Path directory;

    private List<NumberList.Entry> read(String text) throws IOException {
        return NumberList.read(Files.writeString(directory.resolve("s.txt"), text), 10);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3\n2.5\n1\n0.5\n0.25\n0",
                "# eigenvalues\n3.000000000000000000e+00\n2.5e0\n1\n5.0E-01\n.25\n0\n\n",
                "\uFEFFEigenwert\r\n3\r\n2,5\r\n1\r\n0,5\r\n0,25\r\n0\r\n",
                "\"\",\"x\"\n\"1\",3\n\"2\",2.5\n\"3\",1\n\"4\",0.5\n\"5\",0.25\n\"6\",0\n",
                "\"x\"\n\"1\" 3\n\"2\" 2.5\n\"3\" 1\n\"4\" 0.5\n\"5\" 0.25\n\"6\" 0\n",
                "\"\";\"x\"\n\"1\";3\n\"2\";2,5\n\"3\";1\n\"4\";0,5\n\"5\";0,25\n\"6\";0\n",
                ",0\n0,3.0\n1,2.5\n2,1.0\n3,0.5\n4,0.25\n5,0.0\n",
                "3,2.5,1,0.5,0.25,0",
                "3 2.5 1 0.5 0.25\n0\n",
                "PC1,3\nPC2,2.5\nPC3,1\nPC4,0.5\nPC5,0.25\nPC6,0\n"
            })
    void everyFormGivesTheSameNumbers(String text) throws IOException {
        assertThat(read(text)).extracting(NumberList.Entry::value).containsExactly(3.0, 2.5, 1.0, 0.5, 0.25, 0.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1/x/3             | line 2: 'x' is not a number
            nan/1/2           | line 1: 'nan' is not a number
            1.5 0.2/0.2 1.5   | line 1: it has 2 cells
            1,234/2,345       | line 1: '1,234' may have a decimal comma
            value/#REF!/2/1   | line 2: '#REF!' is not a number
            value/about 3/2/1 | line 2: it has 2 cells
            title             | has no numbers
            1/1/1/1/1/1/1/1/1/1/1 | more than 10 numbers
            """)
    void whatIsWrongIsNamedWithItsLine(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(text.replace('/', '\n')))
                .withMessageContaining(message);
    }
}
