package org.mimax.fit.io;

import java.io.IOException;
import org.mimax.fit.table.ReadOptions;

/** A file format. To add one, implement this, list it in {@link FileInput}, and give the contract test a writer for it. */
interface TableFormat {

    /** Whether a file that starts with these bytes, once it is unpacked, has this format. */
    boolean accepts(byte[] start);

    /** Whether a file can hold several tables, of which FILE:PART names one. */
    default boolean hasParts() {
        return false;
    }

    /** Gives a table with a row for each sample, whatever the layout of the file. */
    void read(Source source, ReadOptions options, Input.Batches batches) throws IOException;
}
