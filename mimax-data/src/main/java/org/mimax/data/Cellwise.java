package org.mimax.data;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A row as a key, equal to another with the same cells. */
final class Cellwise {
    private final double[] cells;

    Cellwise(double[] cells) {
        this.cells = cells;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cellwise that && Arrays.equals(cells, that.cells);
    }

    /** The standard hash gives rows of zeros and ones only a few thousand values. */
    @Override
    public int hashCode() {
        long hash = 0;
        for (double cell : cells) {
            hash = Long.rotateLeft(hash ^ Double.doubleToLongBits(cell), 23) * 0x9E3779B97F4A7C15L;
        }
        return Long.hashCode(hash);
    }
}
