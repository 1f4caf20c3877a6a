package org.mimax.fit.report;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;
import org.mimax.data.Each;
import org.mimax.data.SparseVector;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.ColumnScale;
import org.mimax.fit.features.Counts;
import org.mimax.fit.features.Filling;
import org.mimax.fit.features.Kernel;
import org.mimax.fit.table.ColumnCells;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.Words;

/** What one pass over a view's cells finds. */
final class Survey {

    /** The slopes of a curved boundary are taken at so many landmarks. */
    private static final int SLOPES = 200;

    /** A curved class is called high or low in a column only from so many deviations on. */
    private static final double SIDED = 0.3;

    /** The total of fewer columns is a feature like any other. */
    private static final int LEAST_COUNTED = 10;

    /** With fewer cells off its median, a column may be in order by chance. */
    private static final int TELLS_ORDER = 10;

    /** A column, and how many of its deviations a class's mean lies from the mean of all rows; or how it sways a curved class. */
    record Telling(String column, double distance) {
        static final Comparator<Telling> MOST_FIRST =
                Comparator.comparingDouble(telling -> (float) -Math.abs(telling.distance));
    }

    final int number;
    final List<String> notices;

    /** For each column and class, what one standard deviation adds to the score, beyond the classes' mean. */
    final double[][] weights;

    /** The correlation of neighbouring rows, once their classes' means are taken out. */
    final double autocorrelation;

    /** A column by which the rows are sorted. */
    final Optional<String> sortedBy;

    /** If all cells are counts: the share of the variance of the rows' log totals that lies between the classes. */
    final double depthByClass;

    private final List<Feature> features;

    /** For each column and class, the {@link Telling#distance}; 0 where it has none. */
    private final double[][] distances;

    /** The root mean square of what one deviation adds to the score. A curved class may hang on a column without lying high or low in it. */
    private final double[][] sways;

    private final boolean curved;

    /** Takes the classes of all rows, and looks at those that have the view. */
    Survey(ViewData view, int number, Classifier classifier, int[] ofAll, Optional<Filling> filling) {
        this.number = number;
        features = view.features;
        List<ColumnScale> scales = classifier.scales();
        int[] rows = view.presentRows();
        int[] classes = Dense.pick(ofAll, rows);
        int[] sizes = new int[classifier.biases.length];
        Arrays.stream(classes).forEach(c -> sizes[c]++);
        // For each class and column: the mean slope of the score, and its mean square.
        double[][] slopes = new double[sizes.length][view.width()];
        double[][] swings = new double[sizes.length][view.width()];
        for (int c = 0; c < sizes.length; c++) {
            double[][] all = classifier.slopes(c, SLOPES);
            for (double[] own : all) {
                Dense.add(slopes[c], 1.0 / all.length, own);
                Dense.add(swings[c], 1.0 / all.length, Dense.hadamard(own, own));
            }
        }
        weights = Dense.transpose(slopes);
        curved = classifier.step(Kernel.class).isPresent();
        sways = Dense.transpose(swings);
        distances = new double[view.width()][sizes.length];
        AlteredCells altered = new AlteredCells(view, rows);
        Residuals residuals = new Residuals(classes, sizes.length);
        int[] places = ColumnCells.places(rows, view.rows());
        for (int j = 0; j < view.width(); j++) {
            Interruption.check();
            SparseVector cells = view.columns.get(j).within(places);
            SparseVector scaled = scales.get(j).beyondZero(cells);
            double ofZero = scales.get(j).scaled(0);
            double[] means = means(scaled, classes, sizes);
            residuals.add(scaled, means);
            double[] listed = Each.cell(scaled.values, cell -> cell + ofZero);
            double deviation = Math.sqrt(
                    (Dense.dot(listed, listed) + ofZero * ofZero * (rows.length - listed.length)) / rows.length);
            weights[j] = Dense.scaled(weights[j], deviation);
            sways[j] = Each.cell(sways[j], squared -> Math.sqrt(squared) * deviation);
            Arrays.setAll(distances[j], c -> deviation > 0 && sizes[c] > 0 ? (means[c] + ofZero) / deviation : 0);
            altered.add(j, cells.values, scales.get(j).range());
        }
        depthByClass = depthByClass(view, classes, sizes);
        autocorrelation = residuals.autocorrelation();
        sortedBy = IntStream.range(0, view.width())
                .filter(j -> isSorted(view.column(j), scales.get(j).median()))
                .mapToObj(j -> Words.quoted(features.get(j).column()) + " in view " + number)
                .findFirst();
        notices = altered.notices(filling);
    }

    private static double[] means(SparseVector cells, int[] classes, int[] sizes) {
        double[] sums = new double[sizes.length];
        for (int k = 0; k < cells.places.length; k++) {
            sums[classes[cells.places[k]]] += cells.values[k];
        }
        Arrays.setAll(sums, c -> sums[c] / Math.max(1, sizes[c]));
        return sums;
    }

    private static double depthByClass(ViewData view, int[] classes, int[] sizes) {
        boolean[] counted = {true};
        double[] most = {0};
        for (int j = 0; j < view.width() && counted[0]; j++) {
            view.columns.get(j).forEach((i, cell) -> {
                counted[0] &= !(cell < 0 || cell > Math.floor(cell));
                most[0] = cell > most[0] ? cell : most[0];
            });
        }
        if (!counted[0] || most[0] <= 1 || view.width() < LEAST_COUNTED) {
            return 0;
        }
        double[] totals = Counts.totals(view, IntStream.range(0, view.width()).toArray());
        double[] logs = Each.cell(Dense.pick(totals, view.presentRows()), Math::log1p);
        double mean = Dense.mean(logs);
        double[] centred = Each.cell(logs, log -> log - mean);
        double[] fitted = Dense.pick(means(SparseVector.of(centred, 0), classes, sizes), classes);
        return Dense.dot(fitted, fitted) / (Dense.dot(centred, centred) + 1e-9);
    }

    /** The columns that tell most of a class. */
    Stream<Telling> telling(int which, int count) {
        double[][] sizes = curved ? sways : distances;
        return IntStream.range(0, sizes.length)
                .filter(j -> distances[j][which] != 0)
                .boxed()
                .sorted(Comparator.comparingDouble(j -> (float) -Math.abs(sizes[j][which])))
                .limit(count)
                .map(j -> new Telling(
                        (curved && Math.abs(distances[j][which]) < SIDED
                                        ? ""
                                        : distances[j][which] > 0 ? "high " : "low ")
                                + Words.quoted(features.get(j).toString()) + " (view " + number + ")",
                        sizes[j][which]));
    }

    private static boolean isSorted(double[] column, double median) {
        boolean rises = false;
        boolean falls = false;
        double before = Double.NaN;
        for (int i = 0; i < column.length && !(rises && falls); i++) {
            rises |= column[i] > before;
            falls |= column[i] < before;
            before = Double.isNaN(column[i]) ? before : column[i];
        }
        return !(rises && falls) && SparseVector.count(column, median) >= TELLS_ORDER;
    }
}
