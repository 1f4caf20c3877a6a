package org.mimax.fit.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.Selection;
import org.mimax.fit.table.ViewData;

/**
 * A view as all fits of it share it.
 *
 * @param view after the steps
 * @param steps those that were fitted on all rows
 * @param nystrom the features of a curved boundary
 */
public record Pipeline(
        ViewData view, List<Transform> steps, List<NumericColumn> covariates, Optional<Nystrom> nystrom) {
    /** Centring needs so many rows. If too few have the view, rows without it make up the number, and have no effect. */
    private static final int LEAST_ROWS = 2;

    /** Fits the steps, each on what the one before gives. */
    public static Pipeline of(ViewData given, Predicate<ViewData> isCounts, List<NumericColumn> covariates) {
        List<Transform.Fitter> fitters = List.of(
                MissingCodes::fit,
                view -> isCounts.test(view) ? Optional.of(LibrarySize.fit(view)) : Optional.empty(),
                ImputerSearch::best);
        List<Transform> steps = new ArrayList<>();
        ViewData view = given;
        for (Transform.Fitter fitter : fitters) {
            for (Transform step : fitter.fit(view).stream().toList()) {
                steps.add(step);
                view = step.apply(view);
            }
        }
        return new Pipeline(view, steps, covariates, Optional.empty());
    }

    /** The step of a kind among some. */
    public static <T extends Transform> Optional<T> find(List<Transform> steps, Class<T> kind) {
        return steps.stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }

    public Optional<Imputer> imputer() {
        return find(steps, Imputer.class);
    }

    /** This view with a curved boundary. No landmark has two rows of one group. */
    public Pipeline curved(Optional<int[]> groups) {
        return new Pipeline(view, steps, covariates, Optional.of(new Nystrom(this, groups)));
    }

    /** How many features the ridge sees. */
    public int width() {
        return nystrom.map(own -> own.root.length).orElse(view.width());
    }

    /** Some rows of the view's columns, and then of the covariates. */
    public List<NumericColumn> inputs(int[] rows) {
        return new Selection(rows, view.rows())
                .of(Stream.concat(view.columns.stream(), covariates.stream()).toList());
    }

    /** The places, among some rows, of those that have the view. */
    public int[] present(int[] rows) {
        int[] present =
                IntStream.range(0, rows.length).filter(k -> view.has(rows[k])).toArray();
        return IntStream.concat(Arrays.stream(present), IntStream.range(0, LEAST_ROWS))
                .distinct()
                .limit(Math.max(LEAST_ROWS, present.length))
                .sorted()
                .toArray();
    }
}
