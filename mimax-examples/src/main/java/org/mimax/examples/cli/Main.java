package org.mimax.examples.cli;

/** The {@code mimax} command under its first name, which programs and scripts may still use. */
public final class Main {
    private Main() {}

    /**
     * Runs a command, and exits.
     *
     * @param args the command and its options
     */
    public static void main(String[] args) {
        org.mimax.cli.Main.main(args);
    }
}
