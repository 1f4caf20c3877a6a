package org.mimax.cli.commands;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.mimax.api.Table;

/** Standard output for data. Unlike {@code System.out}, it reports a failure to write. */
public final class Output {
    private static final Writer OUT = new BufferedWriter(
            new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8));

    private Output() {}

    /** A remark, on standard error. */
    static void notice(String text) {
        System.err.println("mimax: " + text);
    }

    static void table(Table table) throws IOException {
        table.writeCsv(OUT);
        OUT.flush();
    }

    /** Writes a line at once, so that an interrupted run keeps it. */
    static void line(String format, Object... values) {
        try {
            table(out -> out.append(String.format(Locale.ROOT, format, values)).append('\n'));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write: " + e.getMessage(), e);
        }
    }

    /** Whether the reader has gone, as {@code head} does when it has enough. Java tells only by the system's message. */
    public static boolean isClosedPipe(Exception e) {
        Throwable cause = e instanceof UncheckedIOException ? e.getCause() : e;
        return cause != null
                && cause.getClass() == IOException.class
                && String.valueOf(cause.getMessage()).contains("pipe");
    }
}
