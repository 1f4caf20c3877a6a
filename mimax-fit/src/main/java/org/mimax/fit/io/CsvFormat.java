package org.mimax.fit.io;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Map;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.ReadOptions;

/** Text whose cells a delimiter separates. */
final class CsvFormat implements TableFormat {
    /** Files that are not text, by their first bytes in hexadecimal. */
    private static final Map<String, String> FOREIGN = Map.ofEntries(
            Map.entry("1f8b", "packed with gzip twice"),
            Map.entry("425a68(3[1-9])31", "packed with bzip2"),
            Map.entry("fd377a585a", "packed with xz"),
            Map.entry("28b52ffd", "packed with zstd"),
            Map.entry(".{514}7573746172(00|202000)", "a tar archive"),
            Map.entry("d0cf11e0", "an xls workbook, or an xlsx with a password"),
            Map.entry("5041523115", "a Parquet file"),
            Map.entry("89484446", "an HDF5 file"),
            Map.entry("934e554d", "a NumPy array"),
            Map.entry("(5244583[23]0a)?580a000000", "a data file of R"),
            Map.entry("255044462d", "a PDF document"));

    @Override
    public boolean accepts(byte[] start) {
        return true;
    }

    @Override
    public void read(Source source, ReadOptions options, Input.Batches batches) throws IOException {
        GridReader.read(new CsvGrid(source, options), source.name, options, batches);
    }

    /** The text of a source. A byte-order mark overrules the given encoding. */
    static Reader text(Source source, Charset given) throws IOException {
        FOREIGN.forEach((signature, format) -> {
            if (HexFormat.of().formatHex(source.start).matches(signature + ".*")) {
                throw new InputException(source.name + " is " + format + ", not text; unpack it, or save it as CSV");
            }
        });
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(source.bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        Charset encoding = Charsets.toCharset(marked.getBOMCharsetName(), given);
        if (new String(source.start, encoding).indexOf(0) >= 0) {
            throw new InputException(source.name + " is not text, since it holds zero bytes; save it as CSV in UTF-8");
        }
        return new InputStreamReader(marked, encoding.newDecoder());
    }
}
