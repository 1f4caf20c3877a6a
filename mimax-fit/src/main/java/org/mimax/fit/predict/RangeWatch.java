package org.mimax.fit.predict;

import java.util.DoubleSummaryStatistics;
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
    private final DoubleSummaryStatistics cells = new DoubleSummaryStatistics();
    private long outside;

    RangeWatch(StoredModel.StoredColumn column) {
        this.column = column;
    }

    void add(double cell) {
        cells.accept(cell);
        outside += cell < column.low() || cell > column.high() ? 1 : 0;
    }

    Optional<String> finding() {
        double range = column.high() - column.low();
        boolean far = cells.getMin() < column.low() - range
                || cells.getMax() > column.high() + range
                || (column.low() > 0 && cells.getMax() < column.low() / 10);
        double spread = cells.getMax() - cells.getMin();
        String fitted = "the fit's range, " + Text.brief(column.low()) + " to " + Text.brief(column.high());
        String seen = " run from " + Text.brief(cells.getMin()) + " to " + Text.brief(cells.getMax());
        String name = " cells of " + Words.quoted(column.name());
        if (2 * outside > cells.getCount() && (far || outside >= SEVERAL)) {
            return Optional.of((outside == cells.getCount() ? "all " : outside + " of ") + cells.getCount() + name
                    + " are outside " + fitted + ": they" + seen);
        }
        return Optional.of("the " + cells.getCount() + name + seen + ", a speck of " + fitted)
                .filter(text -> cells.getCount() >= MANY
                        && spread > 0
                        && spread < SHRUNK * range
                        && cells.getMax() < column.median());
    }
}
