package org.mimax.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.List;
import org.mimax.cli.options.RegimeName;

/** Why a command failed: its exit status, and the words for its user. */
record Failure(int status, String message) {
    private static final int FAILED = 1;
    private static final int MISTAKE = 2;

    /** A mistake in the arguments or the files. */
    static Failure mistake(String message) {
        return new Failure(MISTAKE, message);
    }

    static Failure of(Throwable thrown) {
        Throwable e = unwrapped(thrown);
        if (e instanceof OutOfMemoryError || e.getCause() instanceof OutOfMemoryError) {
            return new Failure(
                    FAILED, "out of memory; choose a smaller size, or give Java more, as in JAVA_OPTS=-Xmx8g");
        }
        if (isFault(e)) {
            return new Failure(
                    FAILED,
                    "internal error: " + e + ", at " + origin(e)
                            + "\nThis is a fault of mimax. Please report it, with the command that you ran.");
        }
        String message = e.getMessage() == null ? e.getClass().getSimpleName() : e.getMessage();
        if (e instanceof IllegalArgumentException) {
            return mistake(RegimeName.asTyped(message));
        }
        String reason =
                e instanceof AccessDeniedException denied && denied.getReason() == null ? ": permission denied" : "";
        return new Failure(FAILED, (e instanceof IOException ? "cannot read or write: " : "") + message + reason);
    }

    boolean isMistake() {
        return status == MISTAKE;
    }

    /** Whether something was thrown that is neither a failure of the system nor one that mimax worded for its user. */
    static boolean isFault(Throwable thrown) {
        Throwable e = unwrapped(thrown);
        StackTraceElement[] frames = e.getStackTrace();
        boolean worded = (e instanceof IllegalArgumentException
                        || e instanceof IllegalStateException
                        || e instanceof UncheckedIOException)
                && e.getMessage() != null
                && frames.length > 0
                && isOwn(frames[0]);
        return !(worded || e instanceof IOException || e instanceof InvalidPathException);
    }

    /** A wrapper without words of its own would show the Java class of its cause. */
    private static Throwable unwrapped(Throwable e) {
        Throwable cause = e.getCause();
        return cause != null && (e.getMessage() == null || cause.toString().equals(e.getMessage()))
                ? unwrapped(cause)
                : e;
    }

    /** The innermost line of mimax, since the line that threw is often one of the JDK. */
    private static String origin(Throwable e) {
        List<StackTraceElement> frames = Arrays.asList(e.getStackTrace());
        return frames.stream()
                .filter(Failure::isOwn)
                .findFirst()
                .or(() -> frames.stream().findFirst())
                .map(String::valueOf)
                .orElse("a place that Java did not record");
    }

    private static boolean isOwn(StackTraceElement frame) {
        return frame.getClassName().startsWith("org.mimax.");
    }
}
