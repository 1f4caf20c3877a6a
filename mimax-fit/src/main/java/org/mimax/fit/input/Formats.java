package org.mimax.fit.input;

import java.io.IOException;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Tells a file's format by its first bytes, and opens it. */
final class Formats {
    private static final int START = 512;

    /** Those that cannot be read, by their signatures in hexadecimal. */
    private static final Map<String, String> FOREIGN = Map.of(
            "1f8b", "packed with gzip",
            "425a683931", "packed with bzip2",
            "fd377a585a", "packed with xz",
            "28b52ffd", "packed with zstd",
            "504b0304", "an xlsx or ods workbook, or another zip archive",
            "d0cf11e0", "an xls workbook",
            "5041523115", "a Parquet file",
            "89484446", "an HDF5 file",
            "934e554d", "a NumPy array",
            "255044462d", "a PDF document");

    private Formats() {}

    static boolean isStandardInput(Path path) {
        return path.toString().equals("-");
    }

    static RowSource open(Path path, Reading reading) throws IOException {
        if (!isStandardInput(path) && (!Files.isReadable(path) || Files.isDirectory(path))) {
            throw new IllegalArgumentException(path
                    + (Files.isDirectory(path)
                            ? " is a directory"
                            : Files.exists(path) ? " cannot be read" : " does not exist"));
        }
        PushbackInputStream bytes = new PushbackInputStream(
                isStandardInput(path) ? CloseShieldInputStream.wrap(System.in) : Files.newInputStream(path), START);
        try {
            byte[] start = bytes.readNBytes(START);
            bytes.unread(start);
            FOREIGN.forEach((signature, format) -> {
                if (HexFormat.of().formatHex(start).startsWith(signature)) {
                    throw new IllegalArgumentException(
                            path + " is " + format + ", not text; unpack it, or save it as CSV");
                }
            });
            return new CsvSource(path, bytes, start, reading);
        } catch (IOException | RuntimeException e) {
            bytes.close();
            throw e;
        }
    }
}
