package org.mimax.cli.output;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mimax.api.Table;
import org.mimax.api.internal.Text;

/** Standard output for data, and standard error for remarks. Unlike {@code System.out}, it reports a failure to write. */
public final class Output {
    private static final Writer OUT =
            new BufferedWriter(new OutputStreamWriter(new Standard(), StandardCharsets.UTF_8));

    /** What a program gave for a command that it runs on this thread. */
    private record Streams(Writer out, Consumer<String> notices) {}

    private static final ThreadLocal<Optional<Streams>> GIVEN = ThreadLocal.withInitial(Optional::empty);

    private static final class ClosedPipeException extends IOException {
        private static final long serialVersionUID = 1;

        ClosedPipeException(IOException cause) {
            super(cause);
        }
    }

    /**
     * Java says why a write failed only in the system's language. But a pipe, which has no position, fails only when its
     * reader has gone: to a channel, one that is full and does not block is no failure.
     */
    private static final class Standard extends OutputStream {
        private static final long NANOS_BETWEEN_TRIES = 1_000_000;

        private final FileChannel channel = new FileOutputStream(FileDescriptor.out).getChannel();

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            ByteBuffer rest = ByteBuffer.wrap(bytes, from, length);
            try {
                while (rest.hasRemaining()) {
                    if (channel.write(rest) == 0) {
                        LockSupport.parkNanos(NANOS_BETWEEN_TRIES);
                    }
                }
            } catch (IOException e) {
                throw channel.isOpen() && isPipe() ? new ClosedPipeException(e) : e;
            }
        }

        private boolean isPipe() {
            try {
                var unused = channel.position();
                return false;
            } catch (IOException e) {
                return true;
            }
        }
    }

    private Output() {}

    /** Runs a command with others in place of the standard streams, and returns its status. */
    public static int redirect(Writer out, Consumer<String> notices, IntSupplier command) {
        GIVEN.set(Optional.of(new Streams(out, notices)));
        try {
            return command.getAsInt();
        } finally {
            GIVEN.remove();
        }
    }

    static boolean isRedirected() {
        return GIVEN.get().isPresent();
    }

    /** A remark, on standard error. It may quote a user's text, whose control characters must not reach the terminal. */
    public static void notice(String text) {
        remark("mimax: ", text);
    }

    /** The same, with another start than the program's name. */
    public static void remark(String start, String text) {
        String lines = Arrays.stream(text.split("\n", -1))
                .map(Text::printable)
                .collect(Collectors.joining(System.lineSeparator()));
        GIVEN.get().ifPresentOrElse(given -> given.notices.accept(lines), () -> System.err.println(start + lines));
    }

    public static void table(Table table) throws IOException {
        Writer out = GIVEN.get().map(Streams::out).orElse(OUT);
        table.writeCsv(out);
        out.flush();
    }

    /** Writes a line at once, so that an interrupted run keeps it. */
    public static void line(String format, Object... values) {
        try {
            table(out -> out.append(String.format(Locale.ROOT, format, values)).append('\n'));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write: " + e.getMessage(), e);
        }
    }

    /** Whether the reader of standard output has gone, as {@code head} does when it has enough. */
    public static boolean isClosedPipe(Throwable e) {
        return Stream.iterate(e, Objects::nonNull, Throwable::getCause).anyMatch(ClosedPipeException.class::isInstance);
    }
}
