package org.mimax.fit.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;
import org.mimax.data.InlierRange;
import org.mimax.fit.features.Filling;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.Words;

/** Counts the cells of a view that a fit filled or clipped. */
final class AlteredCells {
    private static final int NAMED = 3;

    private final ViewData view;
    private final int[] rows;
    private final List<String> examples = new ArrayList<>();
    private long wild;
    private long empty;

    /** Takes the rows that have the view. */
    AlteredCells(ViewData view, int[] rows) {
        this.view = view;
        this.rows = rows;
    }

    /** Takes a column's cells in those rows that are not 0, and the range that the fit gave it. */
    void add(int j, double[] listed, InlierRange trained) {
        Feature feature = view.features.get(j);
        boolean firstOfColumn = j == 0 || view.features.get(j - 1).position() != feature.position();
        boolean outside = listed.length < rows.length && trained.clip(0) != 0;
        for (double cell : listed) {
            empty += firstOfColumn && Double.isNaN(cell) ? 1 : 0;
            outside |= cell < trained.low() || cell > trained.high();
        }
        if (!outside) {
            return;
        }
        double[] cells = Dense.pick(view.column(j), rows);
        // A row that was not trained on may be out of range and still be tame.
        InlierRange range = InlierRange.of(cells);
        for (int k = 0; k < cells.length; k++) {
            if ((cells[k] < range.low() || cells[k] > range.high()) && wild++ < NAMED) {
                examples.add(Text.brief(cells[k]) + " at " + view.source.place().apply(rows[k]) + " in "
                        + Words.quoted(feature.column()));
            }
        }
    }

    List<String> notices(Optional<Filling> filling) {
        List<String> notices = new ArrayList<>();
        if (empty > 0) {
            notices.add(view.source.name() + ": filled " + empty + " empty cells "
                    + (filling.isPresent() ? "from their rows' other cells" : "with their columns' medians"));
        }
        if (wild > 0) {
            notices.add(
                    view.source.name() + ": clipped " + wild + " wild cells, such as " + String.join("; ", examples));
        }
        return notices;
    }
}
