package org.mimax.fit.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.ReadOptions;

/** A file or a folder; "-" is standard input. FILE:PART and FILE/PART name one table of a file that has several. */
public record FileInput(Path path) implements Input {
    /** In the order in which they are asked; text accepts everything. */
    static final List<TableFormat> FORMATS = List.of(new MatrixMarketFormat(), new XlsxFormat(), new CsvFormat());

    public static List<Input> of(Path... paths) {
        return Stream.of(paths).<Input>map(FileInput::new).toList();
    }

    @Override
    public void read(ReadOptions options, Batches batches) {
        try (Source source = Source.open(path)) {
            TableFormat format = FORMATS.stream()
                    .filter(own -> own.accepts(source.start))
                    .findFirst()
                    .orElseThrow();
            if (source.part.isPresent() && !format.hasParts()) {
                throw new InputException(
                        source.file + " is not a workbook, so it has no sheet " + Names.quoted(source.part.get()));
            }
            format.read(source, options, batches);
        } catch (CharacterCodingException e) {
            throw new InputException(path + " is not " + options.encoding + " text; save it as CSV in UTF-8")
                    .hint(", or name its encoding, as in %s", "encoding", "windows-1252");
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + path + ": " + e.getMessage(), e);
        }
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
