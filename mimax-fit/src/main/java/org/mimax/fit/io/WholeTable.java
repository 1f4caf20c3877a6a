package org.mimax.fit.io;

import java.util.ArrayList;
import java.util.List;
import org.mimax.data.Memory;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.ReadOptions;
import org.mimax.fit.table.Table;

/** Collects the batches of a table, and stops as soon as it is past a limit or cannot fit in the memory. */
public final class WholeTable implements Input.Batches {
    /** The number of rows that the first of them suggest may be wrong by this factor. */
    private static final double ROUGHLY = 2;

    private final List<Table> batches = new ArrayList<>();
    private final int files;
    private final int classes;
    private final int views;
    private long rows;
    private double bytes;

    WholeTable(int files, int classes, int views) {
        this.files = files;
        this.classes = classes;
        this.views = views;
    }

    /** A refusal names the memory for a fit of so many such files with so many classes. */
    public static Table read(Input input, ReadOptions options, int files, int classes) {
        WholeTable whole = new WholeTable(files, classes, Math.max(1, options.split.size()));
        input.read(options, whole);
        return whole.table();
    }

    Table table() {
        return Table.concat(batches);
    }

    @Override
    public void accept(Table batch, double progress) {
        batches.add(batch);
        rows += batch.rows();
        bytes += batch.bytes();
        if (Math.max((double) rows, rows / progress / ROUGHLY) > Limits.MOST_ROWS) {
            throw new InputException(batch.name + " has more than " + Limits.MOST_ROWS + " rows, which is the limit");
        }
        int allRows = (int) (rows / progress);
        // Joining the batches copies them once, and another file may be read at the same time.
        double needed = Math.min(2, files) * 2 * bytes / progress - bytes;
        if ((batches.size() > 1 || progress < 1) && !Memory.has(needed)) {
            double ofFit = files
                    * (bytes / progress
                            + views * Limits.bytesOfFit(allRows, batch.width() / views, batch.density(), classes));
            Memory.require(Math.max(needed, classes > 0 ? ofFit : 0), "reading " + batch.name);
        }
    }
}
