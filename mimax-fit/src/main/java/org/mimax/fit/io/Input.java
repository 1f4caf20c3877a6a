package org.mimax.fit.io;

import org.mimax.fit.table.InputException;
import org.mimax.fit.table.ReadOptions;
import org.mimax.fit.table.Table;

/** A file, or a table in memory. Its {@code toString()} is what messages call it. */
public interface Input {
    /** Receives the rows of a table in batches, of which there is at least one. */
    interface Batches {
        /** The progress is the share of the source that has been read, or 1 if that is unknown. */
        void accept(Table batch, double progress);
    }

    /** Bad input is refused with an {@link InputException}. */
    void read(ReadOptions options, Batches batches);

    /** All rows at once. */
    default Table read(ReadOptions options) {
        return WholeTable.read(this, options, 1, 0);
    }
}
