package org.mimax.fit.input;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.mimax.fit.table.Words;

/** The first visible sheet of an xlsx workbook, with the lines that it would have as CSV. */
final class WorkbookSource implements RowSource {
    /** A number format with a day, a year or an hour, outside its quotes, brackets and escapes. */
    private static final Pattern DATE =
            Pattern.compile("(?i)(\"[^\"]*\"|\\[[^]]*]|[\\\\_*].|[^\"\\[\\\\_*dyh])*+[dyh].*");

    private final Path path;
    private final ReadableWorkbook workbook;
    private final char mark;
    private final List<Sheet> sheets;
    private final Iterator<Row> rows;
    private final int estimate;

    /** Rows with a value. The file leaves out the others, and the empty cells at a row's end. */
    private final Deque<Line> ahead = new ArrayDeque<>();

    private final int width;
    private long read;
    private long given;

    private WorkbookSource(Path path, ReadableWorkbook workbook, Map<String, Integer> sizes, Reading reading)
            throws IOException {
        this.path = path;
        this.workbook = workbook;
        mark = reading.decimalMark.orElse('.');
        sheets = workbook.getSheets()
                .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                .toList();
        estimate = sizes.getOrDefault("xl/worksheets/sheet" + (sheets.get(0).getIndex() + 1) + ".xml", 0);
        rows = rowsOf(sheets.get(0));
        Layout.Head size = new Layout.Head();
        while (!size.isEnough() && readRow()) {
            size.add(ahead.getLast().length(), false);
        }
        width = ahead.stream().mapToInt(line -> line.cells().size()).max().orElse(0);
    }

    /** Closing the workbook closes the stream. */
    private static Iterator<Row> rowsOf(Sheet sheet) throws IOException {
        return sheet.openStream().iterator();
    }

    static RowSource open(Path path, Reading reading) {
        Map<String, Integer> sizes;
        try {
            sizes = WorkbookSize.rows(path);
        } catch (IOException e) {
            throw damaged(path, e);
        }
        ReadableWorkbook workbook = null;
        try {
            workbook = new ReadableWorkbook(path.toFile(), new ReadingOptions(true, false));
            return new WorkbookSource(path, workbook, sizes, reading);
        } catch (IOException | RuntimeException e) {
            IOUtils.closeQuietly(workbook);
            throw damaged(path, e);
        }
    }

    private static IllegalArgumentException damaged(Path path, Exception cause) {
        return new IllegalArgumentException(
                path + " is a damaged xlsx workbook or zip archive; save it again, or as CSV", cause);
    }

    private boolean readRow() {
        while (rows.hasNext()) {
            Row row = rows.next();
            read = Math.max(read + 1, row.getRowNum());
            List<String> cells = new ArrayList<>(row.stream().map(this::text).toList());
            while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                cells.remove(cells.size() - 1);
            }
            if (!cells.isEmpty()) {
                return ahead.add(new Line(read, cells));
            }
        }
        return false;
    }

    private String text(@Nullable Cell cell) {
        if (cell == null || !(cell.getValue() instanceof BigDecimal)) {
            return cell == null ? "" : Words.trimmed(cell.getText());
        }
        String format = cell.getDataFormatString();
        return format != null && DATE.matcher(format).matches()
                ? cell.asDate().toString().replace("T00:00", "")
                : cell.getText().replace('.', mark);
    }

    @Override
    public Optional<Line> next() {
        try {
            if (ahead.isEmpty() && !readRow()) {
                return Optional.empty();
            }
        } catch (RuntimeException e) {
            throw damaged(path, e);
        }
        List<String> cells = new ArrayList<>(
                ahead.element().number() > ++given ? List.of() : ahead.remove().cells());
        cells.addAll(Collections.nCopies(Math.max(0, width - cells.size()), ""));
        return Optional.of(new Line(given, cells));
    }

    @Override
    public double estimatedLines() {
        return estimate;
    }

    @Override
    public Optional<Character> decimalMark() {
        return Optional.of(mark);
    }

    @Override
    public String place(long line) {
        return "row " + line;
    }

    @Override
    public List<String> notices() {
        List<String> names = sheets.stream().map(Sheet::getName).toList();
        return names.size() == 1
                ? List.of()
                : List.of("read its first sheet, " + Words.quoted(names.get(0)) + ", and not "
                        + Words.listed(names.subList(1, names.size())));
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }
}
