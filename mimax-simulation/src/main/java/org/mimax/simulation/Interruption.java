package org.mimax.simulation;

import java.util.concurrent.CancellationException;

/** Lets a long computation be stopped by interrupting its thread. */
final class Interruption {
    private Interruption() {}

    static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the run was interrupted");
        }
    }
}
