package org.mimax.cli.output;

/** Progress on standard error: one rewritten line on a terminal, and now and then a plain one in a log. */
public final class ProgressLine {
    /** The launcher says whether standard error is a terminal; Java can only tell for standard input and output. */
    private static final boolean TERMINAL = Boolean.getBoolean("mimax.terminal");

    private static final long NANOS_BETWEEN_LINES = 10_000_000_000L;

    private long lastLine = System.nanoTime();

    public void show(String progress) {
        if (TERMINAL) {
            System.err.print("\r" + progress);
        } else if (!Output.isRedirected() && System.nanoTime() - lastLine > NANOS_BETWEEN_LINES) {
            System.err.println(progress);
            lastLine = System.nanoTime();
        }
    }

    public void clear() {
        if (TERMINAL) {
            System.err.print("\r" + " ".repeat(30) + "\r");
        }
    }
}
