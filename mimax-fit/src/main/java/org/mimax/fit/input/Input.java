package org.mimax.fit.input;

import java.io.IOException;

/** A file, or a table in memory. Its {@code toString()} is what messages call it. */
public interface Input {
    RowSource open(Reading reading) throws IOException;

    /** Whether it can be read only once. */
    boolean isPipe();
}
