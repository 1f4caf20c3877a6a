package org.mimax.fit.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Tells a file's format by its first bytes, and opens it. */
final class Formats {
    private static final int START = 512;
    private static final String GZIP = "1f8b";
    private static final String ZIP = "504b0304";

    /** Those that cannot be read, by their signatures in hexadecimal. */
    private static final Map<String, String> FOREIGN = Map.ofEntries(
            Map.entry(GZIP, "packed with gzip twice"),
            Map.entry(ZIP, "an xlsx workbook or another zip archive, in a pipe or inside gzip"),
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

    private Formats() {}

    static boolean isStandardInput(Path path) {
        return path.toString().equals("-");
    }

    /** Whether it is no pipe. */
    static boolean canBeReadAgain(Path path) {
        return !isStandardInput(path) && (Files.isRegularFile(path) || Files.isDirectory(path));
    }

    static RowSource open(Path given, Reading reading) throws IOException {
        Path path = Files.isDirectory(given) ? MatrixNames.matrixIn(given).orElse(given) : given;
        if (!isStandardInput(path) && (!Files.isReadable(path) || Files.isDirectory(path))) {
            throw new IllegalArgumentException(path
                    + (Files.isDirectory(path)
                            ? " is a directory"
                            : Files.exists(path) ? " cannot be read" : " does not exist"));
        }
        PushbackInputStream bytes = new PushbackInputStream(
                isStandardInput(path) ? CloseShieldInputStream.wrap(System.in) : Files.newInputStream(path), START);
        try {
            boolean packed = has(start(bytes), GZIP);
            if (packed) {
                bytes = new PushbackInputStream(unpacked(bytes), START);
            }
            byte[] start = start(bytes);
            if (new String(start, StandardCharsets.ISO_8859_1).matches("(?is)%%MatrixMarket\\s.*")) {
                return new MatrixSource(path, bytes, reading);
            }
            if (has(start, ZIP) && !packed && canBeReadAgain(path)) {
                bytes.close();
                return turned(path, WorkbookSource.open(path, reading), reading);
            }
            FOREIGN.forEach((signature, format) -> {
                if (has(start, signature)) {
                    throw new IllegalArgumentException(
                            path + " is " + format + ", not text; unpack it, or save it as CSV");
                }
            });
            return turned(path, new CsvSource(path, bytes, start, packed, reading), reading);
        } catch (IOException | RuntimeException e) {
            bytes.close();
            throw e;
        }
    }

    private static RowSource turned(Path path, RowSource source, Reading reading) throws IOException {
        return reading.isTransposed ? new TransposedSource(path, source, reading) : source;
    }

    private static byte[] start(PushbackInputStream bytes) throws IOException {
        byte[] start = bytes.readNBytes(START);
        bytes.unread(start);
        return start;
    }

    private static boolean has(byte[] start, String signature) {
        return HexFormat.of().formatHex(start).matches(signature + ".*");
    }

    /** The JDK looks for a further member, as bgzip writes them, only if bytes are available, which a pipe may deny. */
    static InputStream unpacked(InputStream packed) throws IOException {
        return new GZIPInputStream(
                new ProxyInputStream(packed) {
                    @Override
                    public int available() {
                        return 1;
                    }
                },
                1 << 13);
    }
}
