package org.mimax.fit.predict;

import java.util.Optional;
import org.mimax.api.internal.Text;
import org.mimax.fit.store.StoredModel;
import org.mimax.fit.table.Words;

/** Notices a column whose cells are not where the fit saw them, as when it comes in other units. */
final class RangeWatch {
    /** So many cells are outside the range, or so close together, by more than chance. */
    private static final int SEVERAL = 5;

    private static final int MANY = 20;

    /** Different cells that all lie within this share of the range are in a larger unit. */
    private static final double SHRUNK = 0.02;

    private final StoredModel.StoredColumn column;
    private double least = Double.POSITIVE_INFINITY;
    private double most = Double.NEGATIVE_INFINITY;
    private long count;
    private long outside;

    /** All cells so far, empty ones too. */
    private long rows;

    RangeWatch(StoredModel.StoredColumn column) {
        this.column = column;
    }

    void add(double cell) {
        add(cell, 1);
    }

    /** Adds the zeros that sparse rows did not list, up to so many rows in all. */
    void fillWithZeros(long allRows) {
        add(0, allRows - rows);
    }

    /** Words and empty cells have no range. */
    private void add(double cell, long times) {
        rows += times;
        if (times > 0 && column.word() == null && !Double.isNaN(cell)) {
            least = Math.min(least, cell);
            most = Math.max(most, cell);
            count += times;
            outside += cell < column.low() || cell > column.high() ? times : 0;
        }
    }

    Optional<String> finding() {
        double range = column.high() - column.low();
        boolean far = least < column.low() - range
                || most > column.high() + range
                || (column.low() > 0 && most < column.low() / 10);
        double spread = most - least;
        String fitted = "the fit's range, " + Text.brief(column.low()) + " to " + Text.brief(column.high());
        String seen = " run from " + Text.brief(least) + " to " + Text.brief(most);
        String name = " cells of " + Words.quoted(column.name());
        if (2 * outside > count && (far || outside >= SEVERAL)) {
            return Optional.of((outside == count ? "all " : outside + " of ") + count + name + " are outside " + fitted
                    + ": they" + seen);
        }
        return Optional.of("the " + count + name + seen + ", a speck of " + fitted)
                .filter(text -> count >= MANY && spread > 0 && spread < SHRUNK * range && most < column.median());
    }
}
