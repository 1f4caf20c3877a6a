package org.mimax.fit.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.mimax.api.internal.Range;
import org.mimax.data.Memory;
import org.mimax.fit.table.Limits;

/** Refuses files that are past a limit, or too large for the memory, before their rows are read. */
final class SizeCheck {
    /** While a file is read: a word or an id, and all else that a row needs beside its cells. */
    private static final double WORD_BYTES = 130;

    private static final double ROW_BYTES = 100;

    /** Columns may yet be left out, and rows unmatched, so only this share of an estimate is held against files. */
    private static final double CAUTION = 0.7;

    /** The heap that is named must also pass the check of the cells as they turn out. */
    private static final double MARGIN = 1.15;

    private SizeCheck() {}

    /** About how many rows each file has; 0 if that is not known. */
    static int[] rowsOf(List<InputFile> files, int classes) throws IOException {
        int[] rows = new int[files.size()];
        double reading = 0;
        List<Integer> widths = new ArrayList<>();
        for (int v = 0; v < rows.length; v++) {
            InputFile file = files.get(v);
            rows[v] = (int) Range.of("the number of rows of " + file.input, 0, Limits.MOST_ROWS)
                    .check(Math.rint(file.estimatedRows()));
            int numbers = 0;
            int words = 0;
            int indicators = 0;
            double letters = 0;
            for (int j = 0; j < file.names().size(); j++) {
                List<String> cells = file.reading.ignores(file.names().get(j)) ? List.of() : file.sample(j);
                long distinct = cells.stream().limit(1).anyMatch(Cells::isWord)
                        ? cells.stream().distinct().count()
                        : 0;
                numbers += distinct == 0 && !cells.isEmpty() ? 1 : 0;
                words += distinct > 0 ? 1 : 0;
                letters += distinct > 0
                        ? cells.stream().mapToInt(String::length).average().orElse(0)
                        : 0;
                indicators += 2 * distinct <= cells.size() ? (int) distinct : 0;
            }
            widths.add(numbers + indicators);
            reading += rows[v] * (ROW_BYTES + WORD_BYTES * words + letters)
                    + 2 * Limits.bytesOfCells(rows[v], numbers + indicators + words, file.density());
        }
        int paired = Arrays.stream(rows).filter(count -> count > 0).min().orElse(0);
        IntToDoubleFunction ofFit = count -> IntStream.range(0, rows.length)
                .mapToDouble(v -> Limits.bytesOfCells(
                                paired, widths.get(v), files.get(v).density())
                        + Limits.bytesOfFit(paired, widths.get(v), files.get(v).density(), count))
                .sum();
        if (CAUTION * Math.max(reading, ofFit.applyAsDouble(2)) > Memory.available() || reading > Memory.available()) {
            Memory.require(MARGIN * Math.max(reading, ofFit.applyAsDouble(classes)), "fitting these files");
        }
        return rows;
    }
}
