package org.mimax.fit.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.mimax.api.internal.Interruption;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.MissingValues;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.Numbers;

/** The words and numbers of a Matrix Market file, straight from its bytes, since there are tens of millions. */
final class MatrixText {
    /** So many bytes of spaces and comments between two numbers are no matrix. */
    private static final int LONGEST_GAP = 1 << 23;

    /** So many digits are exact in a double. */
    private static final int EXACT_DIGITS = 15;

    private final Path path;
    private final InputStream bytes;
    private final byte[] block = new byte[1 << 16];
    private final byte[] word = new byte[400];
    private int at;
    private int size;
    private int length;
    private int next;
    private long line = 1;

    MatrixText(Path path, InputStream bytes) throws IOException {
        this.path = path;
        this.bytes = bytes;
        next = read();
    }

    private int read() throws IOException {
        if (at >= size) {
            Interruption.check();
            size = bytes.read(block);
            at = 0;
        }
        return size < 0 ? -1 : block[at++] & 0xff;
    }

    /** Moves to the next line that is neither blank nor a comment, if there is one. This line must have nothing left. */
    boolean nextLine() throws IOException {
        if (readWord()) {
            throw error(Names.quoted(text()) + " is one number too many");
        }
        boolean comment = false;
        for (int gap = 0; next >= 0 && (comment || next <= ' ' || next == '%'); next = read()) {
            comment = next == '%' || (comment && next != '\n');
            line += next == '\n' ? 1 : 0;
            checkGap(++gap);
        }
        return next >= 0;
    }

    private void checkGap(int gap) {
        if (gap > LONGEST_GAP) {
            throw error("over " + LONGEST_GAP + " characters have no number, so it is no matrix");
        }
    }

    private boolean readWord() throws IOException {
        for (int gap = 0; next == ' ' || next == '\t' || next == '\r'; next = read()) {
            checkGap(++gap);
        }
        for (length = 0; next > ' '; next = read()) {
            if (length == word.length) {
                throw error(Names.quoted(text()) + " is not a number");
            }
            word[length++] = (byte) next;
        }
        return length > 0;
    }

    private String text() {
        return new String(word, 0, length, StandardCharsets.ISO_8859_1);
    }

    /** Empty at the end of the line. */
    String word() throws IOException {
        readWord();
        return text();
    }

    /** NaN for a missing value. */
    double number() throws IOException {
        if (!readWord()) {
            throw error("a number is missing");
        }
        long whole = 0;
        int digits = 0;
        while (digits < Math.min(length, EXACT_DIGITS) && word[digits] >= '0' && word[digits] <= '9') {
            whole = 10 * whole + word[digits++] - '0';
        }
        double value = digits == length ? (double) whole : Numbers.POINT.parse(text());
        if (!(Math.abs(value) <= Numbers.LARGEST) && !MissingValues.isMarker(text())) {
            throw error(Names.quoted(text()) + " is not a number below 1e300");
        }
        return value;
    }

    long whole(String name, long least, long most) throws IOException {
        double value = number();
        if (!(value >= least && value <= most && value == Math.rint(value))) {
            throw error(name + " must be a whole number from " + least + " to " + most + ", but was " + text());
        }
        return (long) value;
    }

    InputException error(String cause) {
        return new InputException(path + ", line " + line + ": " + cause);
    }
}
