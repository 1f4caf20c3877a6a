package org.mimax.fit.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;
import org.mimax.data.InlierRange;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.transform.Imputer;

/** Counts the values of a view that a fit imputed or clipped. */
final class AlteredValues {
    private static final int NAMED = 3;

    private final ViewData view;
    private final int[] rows;
    private final List<String> examples = new ArrayList<>();
    private long outliers;
    private long empty;

    /** Looks only at the given rows, which are those that have the view. */
    AlteredValues(ViewData view, int[] rows) {
        this.view = view;
        this.rows = rows;
    }

    /** Compares a column's values other than 0 with the range that the fit gave it. */
    void add(int j, double[] listed, InlierRange trained) {
        Feature feature = view.feature(j);
        boolean firstOfColumn = j == 0 || view.feature(j - 1).position() != feature.position();
        boolean outside = listed.length < rows.length && trained.clip(0) != 0;
        for (double value : listed) {
            empty += firstOfColumn && Double.isNaN(value) ? 1 : 0;
            outside |= value < trained.low() || value > trained.high();
        }
        if (!outside) {
            return;
        }
        double[] values = Dense.pick(view.column(j), rows);
        // A row that was not trained on may be out of range and still be no outlier.
        InlierRange range = InlierRange.of(values);
        for (int k = 0; k < values.length; k++) {
            if ((values[k] < range.low() || values[k] > range.high()) && outliers++ < NAMED) {
                examples.add(Text.brief(values[k]) + " at " + view.places.place(rows[k]) + " in "
                        + Names.quoted(feature.column()));
            }
        }
    }

    List<String> notices(Optional<Imputer> imputer) {
        List<String> notices = new ArrayList<>();
        if (empty > 0) {
            notices.add(view.schema.name() + ": imputed " + empty + " missing values "
                    + (imputer.isPresent() ? "from their rows' other values" : "with their columns' means"));
        }
        if (outliers > 0) {
            notices.add(
                    view.schema.name() + ": clipped " + outliers + " outliers, such as " + String.join("; ", examples));
        }
        return notices;
    }
}
