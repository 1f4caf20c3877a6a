package org.mimax.fit.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Interruption;
import org.mimax.fit.table.Axis;
import org.mimax.fit.table.Column;
import org.mimax.fit.table.ColumnBuilder;
import org.mimax.fit.table.Header;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.Message;
import org.mimax.fit.table.MissingValues;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.Numbers;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ReadOptions;
import org.mimax.fit.table.Table;
import org.mimax.fit.table.ValueParser;

/** Finds the table in a grid, and types its values. */
final class GridReader {
    /** A batch has about so many values, and at least so many rows. */
    private static final int BATCH = 1 << 18;

    private static final int LEAST_BATCH = 64;

    /** A small packed file can hold comments without end. */
    private static final int MOST_SKIPPED = 1 << 25;

    private final Grid grid;
    private final String name;
    private final Input.Batches batches;
    private final Layout layout;
    private final Header header;
    private final ValueParser parser;
    private final BitSet verbatim = new BitSet();
    private final Axis columnAxis;

    /** A line may lack its last cell if the sample never has anything there. */
    private final int leastCells;

    private final int capacity;
    private List<ColumnBuilder> columns = List.of();
    private IntStream.Builder lines = IntStream.builder();
    private BitSet blankRows = new BitSet();
    private int rows;

    private long skipped;
    private int repeatedHeaders;
    private String sideNote = "";

    static void read(Grid grid, String name, ReadOptions options, Input.Batches batches) throws IOException {
        if (options.isTransposed) {
            WholeTable source = new WholeTable(1, 0, 1);
            readRows(grid, name, options.with(copy -> copy.expectedNames = List.of()), source);
            batches.accept(Transposition.of(source.table()), 1);
        } else {
            readRows(grid, name, options, batches);
        }
    }

    private static void readRows(Grid grid, String name, ReadOptions options, Input.Batches batches)
            throws IOException {
        List<Line> head = new ArrayList<>();
        Grid.Head size = new Grid.Head();
        for (Optional<Line> line = grid.next();
                line.isPresent();
                line = size.isEnough() ? Optional.empty() : grid.next()) {
            head.add(line.get());
            size.add(line.get().length(), line.get().isBlank() || line.get().isComment());
        }
        GridReader reader = new GridReader(grid, name, options, head, batches);
        Footer footer = new Footer(reader.layout, reader.leastCells, options.expectedCategories, reader::add);
        head.forEach(line -> reader.sift(line, footer));
        head.clear();
        for (Optional<Line> line = grid.next(); line.isPresent(); line = grid.next()) {
            reader.sift(line.get(), footer);
        }
        footer.finish();
        reader.flush(reader.notices(footer));
    }

    private GridReader(Grid grid, String name, ReadOptions options, List<Line> head, Input.Batches batches) {
        this.grid = grid;
        this.name = name;
        this.batches = batches;
        MissingValues missing = new MissingValues(options.missing);
        int widest = grid.isSheet() ? head.stream().mapToInt(Line::size).max().orElse(0) : 0;
        // To the layout, a code for "missing" is not a name.
        layout = Layout.of(
                head.stream()
                        .filter(line -> !line.isBlank())
                        .map(line -> new Line(
                                line.number(),
                                IntStream.range(0, Math.max(widest, line.size()))
                                        .mapToObj(j -> missing.isCode(line.get(j)) ? "NA" : line.get(j))
                                        .toList()))
                        .toList(),
                options);
        Limits.COLUMNS.named("the number of columns of " + name).check(Math.max(1, layout.width()));
        header = layout.names();
        Optional<Numbers> mark = options.decimalMark
                .map(Numbers::of)
                .or(() -> grid.isSheet()
                        ? Optional.of(Numbers.POINT)
                        : Numbers.provedBy(layout.sample().stream()
                                .flatMap(line -> line.cells().stream())
                                .toList()));
        parser = new ValueParser(missing, mark, grid.favoursDecimalComma() || options.expectsDecimalComma);
        IntStream.range(0, layout.width())
                .filter(j -> options.isVerbatim.test(header.names.get(j)) || (j == 0 && options.isTransposed))
                .forEach(verbatim::set);
        columnAxis = Axis.counting("column", layout.from() + 1, layout.width());
        boolean endsOpen = layout.sample().stream()
                .allMatch(line -> line.get(layout.width() - 1).isEmpty());
        leastCells = grid.isSheet() ? 0 : layout.width() - (endsOpen ? 1 : 0);
        capacity = Math.max(LEAST_BATCH, BATCH / Math.max(1, layout.width()));
    }

    /** Passes on the lines that may be rows. An empty line is one only in a table of one column, and a comment only if it has a row's cells. */
    private void sift(Line line, Footer footer) {
        Interruption.check();
        boolean isVoid = line.size() <= 1 && line.isBlank() && layout.size() != 1 && !grid.isSheet();
        boolean isComment = line.isComment()
                && (line.filled() == 1
                        ? line.get(0).startsWith("# ") || layout.size() > 1
                        : !grid.isSheet() && line.size() != layout.size());
        if (line.number() < layout.firstLine() || isVoid || isComment) {
            skipped += line.length();
            if (skipped > MOST_SKIPPED) {
                throw new InputException(name + ": its comments and empty lines have over " + MOST_SKIPPED
                        + " characters, so it is no table");
            }
            footer.skip();
            return;
        }
        Line own = line.slice(layout.from(), Math.max(layout.to(), line.size()));
        if (layout.width() > 1
                && layout.header().stream()
                        .anyMatch(top -> IntStream.range(0, layout.width())
                                .allMatch(j -> top.get(j).equals(own.get(j))))) {
            repeatedHeaders++;
            return;
        }
        if (layout.from() > 0 && !line.slice(0, layout.from()).isBlank() && sideNote.isEmpty()) {
            sideNote = line.label();
        }
        footer.add(own);
    }

    private void add(Line line) {
        int width = layout.width();
        String beside = line.size() > width ? line.slice(width, line.size()).label() : "";
        boolean tooLong = !beside.isEmpty()
                && !grid.isSheet()
                && layout.from() + line.size() > layout.size()
                && !line.get(width).isEmpty();
        if (tooLong || (line.size() < leastCells && !line.isBlank())) {
            throw new InputException(name + ", line " + line.number() + ": it has " + line.size()
                    + " values, but the table has " + width + " columns");
        }
        sideNote = sideNote.isEmpty() ? beside : sideNote;
        if (rows == capacity) {
            flush(List.of());
        }
        if (rows == 0) {
            columns = Stream.generate(() -> new ColumnBuilder(Math.min(capacity, LEAST_BATCH / 4)))
                    .limit(width)
                    .toList();
        }
        blankRows.set(rows++, line.slice(0, width).isBlank());
        lines.add(line.number());
        for (int j = 0; j < width; j++) {
            parser.add(columns.get(j), line.get(j), verbatim.get(j));
        }
    }

    private void flush(List<Message> notices) {
        List<Column> built = rows == 0
                ? Collections.nCopies(layout.width(), NumericColumn.zeros(0))
                : columns.stream().map(ColumnBuilder::build).toList();
        Table batch =
                new Table(name, header, built, new Axis(rowWord(), lines.build().toArray()), columnAxis);
        batch.blankRows = blankRows;
        batch.parser = parser;
        batch.notices = notices;
        columns = List.of();
        lines = IntStream.builder();
        blankRows = new BitSet();
        rows = 0;
        batches.accept(batch, grid.progress());
    }

    private String rowWord() {
        return grid.isSheet() ? "row" : "line";
    }

    private List<Message> notices(Footer footer) {
        List<String> notices = new ArrayList<>(grid.notices());
        if (layout.header().size() > 1) {
            notices.add("its header is the " + rowWord() + "s "
                    + layout.header().get(0).number() + " to " + (layout.firstLine() - 1));
        }
        if (repeatedHeaders > 0) {
            notices.add("skipped " + repeatedHeaders + " lines that repeat the header");
        }
        if (!sideNote.isEmpty()) {
            notices.add("skipped the notes beside the table, such as " + Names.quoted(sideNote));
        }
        if (!footer.leftOut.isEmpty()) {
            notices.add("skipped the rows " + Names.listed(footer.leftOut) + ", which are summaries or notes");
        }
        return notices.stream().map(Message::of).toList();
    }
}
