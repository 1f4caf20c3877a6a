package org.mimax.fit.transform;

import java.util.List;
import java.util.Optional;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewData;

/**
 * A fitted step from some columns to others. It treats each row by itself, and leaves its input unchanged. To add one,
 * implement this, list its {@link Fitter} in {@link Pipeline}, and add it to the contract test and the model file.
 */
public interface Transform {
    /** Learns a step from one view alone, and so from nothing that the test asks about. */
    interface Fitter {
        /** Nothing if the view does not need the step. */
        Optional<? extends Transform> fit(ViewData view);
    }

    List<NumericColumn> apply(List<NumericColumn> columns);

    /** The step on a view, which may be refused with the place of a value. */
    default ViewData apply(ViewData view) {
        return view.with(apply(view.columns));
    }
}
