package org.mimax.fit.io;

import java.io.EOFException;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.ReadOptions;

/** One sheet of an Excel workbook: the one that FILE:SHEET names, or else the first visible one that has a table. */
final class XlsxFormat implements TableFormat {
    /** A sheet that has only a title and notes has fewer rows than this, and no numbers. */
    private static final int COVER = 8;

    @Override
    public boolean accepts(byte[] start) {
        return HexFormat.of().formatHex(start).startsWith("504b0304");
    }

    @Override
    public boolean hasParts() {
        return true;
    }

    @Override
    public void read(Source source, ReadOptions options, Input.Batches batches) throws IOException {
        if (!source.isPlainFile) {
            throw new InputException(source.name
                    + " is an xlsx workbook or another zip archive, in a pipe or inside gzip; give it as a plain file");
        }
        try (ZipFile zip = new ZipFile(source.file.toFile())) {
            Workbook book = new Workbook(source.file.toString(), zip);
            Workbook.Sheet sheet = source.part.isPresent() ? named(book, source.part.get()) : firstTable(book);
            List<String> others = book.sheets.stream()
                    .filter(own -> own.isVisible() && !own.equals(sheet))
                    .map(Workbook.Sheet::name)
                    .toList();
            List<String> notices = source.part.isPresent() || others.isEmpty()
                    ? List.of()
                    : List.of("read the sheet " + Names.quoted(sheet.name()) + ", and not " + Names.listed(others)
                            + "; FILE:SHEET names another");
            GridReader.read(
                    new SheetGrid(book, sheet, options.decimalMark.orElse('.'), notices),
                    source.name,
                    options,
                    batches);
        } catch (ZipException | EOFException e) {
            throw new InputException(source.file + " is a damaged xlsx workbook or zip archive (" + e.getMessage()
                    + "); save it again, or as CSV");
        }
    }

    private static Workbook.Sheet named(Workbook book, String name) {
        return book.sheets.stream()
                .filter(sheet -> Names.has(List.of(sheet.name()), name))
                .findFirst()
                .orElseThrow(() -> new InputException(book.name + " has no sheet " + Names.quoted(name)
                        + "; its sheets are "
                        + Names.listed(
                                book.sheets.stream().map(Workbook.Sheet::name).toList())));
    }

    private static Workbook.Sheet firstTable(Workbook book) throws IOException {
        List<Workbook.Sheet> visible =
                book.sheets.stream().filter(Workbook.Sheet::isVisible).toList();
        for (Workbook.Sheet sheet : visible) {
            SheetGrid grid = new SheetGrid(book, sheet, '.', List.of());
            int rows = 0;
            for (Optional<Line> line = grid.next(); line.isPresent(); line = grid.next()) {
                rows += line.get().isBlank() ? 0 : 1;
                if (line.get().hasNumber() || rows == COVER) {
                    return sheet;
                }
            }
        }
        return visible.stream()
                .findFirst()
                .orElseThrow(() -> new InputException(book.name + " has no visible worksheet"));
    }
}
