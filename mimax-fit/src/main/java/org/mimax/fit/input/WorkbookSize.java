package org.mimax.fit.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.mimax.api.internal.Interruption;
import org.mimax.data.Memory;

/** Measures a workbook as it unpacks, since its reader holds the shared texts, the styles and a row whole. */
final class WorkbookSize {
    /** Some 50 million cells. */
    private static final long MOST_BYTES = 1L << 31;

    /** Well above the 16,384 cells of the widest row. */
    private static final int LONGEST_ROW = 1 << 22;

    /** Excel's own limit. */
    private static final int MOST_ROWS = 1 << 20;

    /** The memory for a byte of what is held whole, while it is parsed. */
    private static final double HELD_BYTES = 6;

    /** The last bytes of the tags that end a row, a value and a text: "row>", "v>" and "is>". */
    private static final int ROW = 0x726f773e;

    private static final int VALUE = 0x763e;
    private static final int TEXT = 0x69733e;

    private WorkbookSize() {}

    /** The number of rows with a value, by the name of each sheet's part. Refuses what is past a limit. */
    static Map<String, Integer> rows(Path path) throws IOException {
        try (ZipFile zip = new ZipFile(path.toFile())) {
            List<? extends ZipEntry> parts = Collections.list(zip.entries()).stream()
                    .filter(part -> part.getName().matches("(?i).*\\.(xml|rels)"))
                    .toList();
            if (parts.stream().noneMatch(WorkbookSize::isSheet)) {
                throw new IllegalArgumentException(
                        path + " is an ods workbook or another zip archive, not xlsx; unpack it, or save it as CSV");
            }
            if (parts.stream().mapToDouble(ZipEntry::getSize).sum() > MOST_BYTES) {
                throw tooLarge(path, "over " + (MOST_BYTES >> 30) + " GB");
            }
            Memory.require(
                    HELD_BYTES
                            * parts.stream()
                                    .filter(part ->
                                            !isSheet(part) && !part.getName().endsWith("calcChain.xml"))
                                    .mapToDouble(ZipEntry::getSize)
                                    .sum(),
                    "unpacking " + path);
            Map<String, Integer> rows = new HashMap<>();
            for (ZipEntry part : parts) {
                try (InputStream bytes = zip.getInputStream(part)) {
                    rows.put(part.getName(), rows(path, part, bytes));
                }
            }
            return rows;
        }
    }

    private static boolean isSheet(ZipEntry part) {
        return part.getName().matches("(?i)(.*/)?(worksheets/[^/]*|sheet\\d*)\\.xml");
    }

    private static int rows(Path path, ZipEntry part, InputStream bytes) throws IOException {
        boolean isSheet = isSheet(part);
        byte[] block = new byte[1 << 16];
        long read = 0;
        long rowStart = 0;
        int rows = 0;
        int last = 0;
        boolean filled = false;
        for (int size = bytes.read(block); size > 0; size = bytes.read(block)) {
            Interruption.check();
            for (int i = 0; isSheet && i < size; i++) {
                last = last << 8 | (block[i] & 0xff);
                filled |= (last & 0xffff) == VALUE || (last & 0xffffff) == TEXT;
                if (last == ROW) {
                    rows += filled ? 1 : 0;
                    filled = false;
                }
                // Empty rows and cells close their own tags.
                rowStart = last == ROW || (!filled && (last & 0xffff) == ('/' << 8 | '>')) ? read + i : rowStart;
            }
            read += size;
            if (read > part.getSize()) {
                throw new ZipException(part.getName() + " is larger than it says");
            }
            if (isSheet && (read - rowStart > LONGEST_ROW || rows > MOST_ROWS)) {
                throw tooLarge(
                        path,
                        rows > MOST_ROWS
                                ? "over " + MOST_ROWS + " rows"
                                : "a row of over " + (LONGEST_ROW >> 20) + " MB");
            }
        }
        return rows;
    }

    private static IllegalArgumentException tooLarge(Path path, String size) {
        return new IllegalArgumentException(
                path + " unpacks to " + size + ", which is past the limit for xlsx; save it as CSV");
    }
}
