package org.mimax.fit.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class CsvLinesTest {
    @Test
    void plainAndQuotedLinesMayAlternate() throws IOException {
        CsvLines lines = new CsvLines(new StringReader("a, b,\r\n\"c\r\nd\",\"e,\"\"f\"\n1,2\n\"g\",h"), ',');
        assertThat(lines.next()).contains(new Line(1, List.of("a", "b", "")));
        assertThat(lines.next()).contains(new Line(3, List.of("c\nd", "e,\"f")));
        assertThat(lines.next()).contains(new Line(4, List.of("1", "2")));
        assertThat(lines.next()).contains(new Line(5, List.of("g", "h")));
        assertThat(lines.next()).isEmpty();
    }
}
