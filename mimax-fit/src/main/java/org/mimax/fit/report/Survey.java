package org.mimax.fit.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;
import org.mimax.data.Each;
import org.mimax.data.InlierRange;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.ColumnScale;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.Words;

/** What one pass over a view's cells finds. */
final class Survey {
    private static final int WILD_CELLS_NAMED = 3;

    /** The total of fewer columns is a feature like any other. */
    private static final int LEAST_COUNTED = 10;

    /** With fewer cells off its median, a column may be in order by chance. */
    private static final int TELLS_ORDER = 10;

    /** A column, and how many of its deviations a class's mean lies from the mean of all rows. */
    record Telling(String column, double distance) {
        static final Comparator<Telling> MOST_FIRST =
                Comparator.comparingDouble(telling -> (float) -Math.abs(telling.distance));
    }

    final int number;
    final List<String> notices = new ArrayList<>();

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

    Survey(ViewData view, int number, Classifier classifier, int[] classes) {
        this.number = number;
        features = view.features;
        List<ColumnScale> scales = classifier.scales();
        int[] sizes = new int[classifier.biases.length];
        Arrays.stream(classes).forEach(c -> sizes[c]++);
        weights = Arrays.copyOf(Dense.transpose(classifier.weightsOnColumns()), view.width());
        distances = new double[view.width()][sizes.length];
        double products = 0;
        double squares = 0;
        for (int j = 0; j < view.width(); j++) {
            double[] scaled = scales.get(j).scaled(view.column(j));
            double[] means = means(scaled, classes, sizes);
            double before = 0;
            for (int i = 0; i < scaled.length; i++) {
                double residual = scaled[i] - means[classes[i]];
                products += residual * before;
                squares += residual * residual;
                before = residual;
            }
            double deviation = Math.sqrt(Dense.dot(scaled, scaled) / scaled.length);
            double common = Dense.mean(weights[j]);
            weights[j] = Each.cell(weights[j], weight -> (weight - common) * deviation);
            distances[j] = Dense.scaled(means, deviation > 0 ? 1 / deviation : 0);
        }
        depthByClass = depthByClass(view, classes, sizes);
        autocorrelation = products / squares;
        sortedBy = IntStream.range(0, view.width())
                .filter(j -> isSorted(view.column(j), scales.get(j).median()))
                .mapToObj(j -> Words.quoted(view.features.get(j).column()) + " in view " + number)
                .findFirst();
        countAlteredCells(view, scales);
    }

    private static double[] means(double[] values, int[] classes, int[] sizes) {
        double[] sums = new double[sizes.length];
        for (int i = 0; i < values.length; i++) {
            sums[classes[i]] += values[i];
        }
        Arrays.setAll(sums, c -> sums[c] / Math.max(1, sizes[c]));
        return sums;
    }

    private static double depthByClass(ViewData view, int[] classes, int[] sizes) {
        double[] totals = new double[view.rows()];
        double most = 0;
        for (int j = 0; j < view.width(); j++) {
            double[] cells = view.column(j);
            for (int i = 0; i < cells.length; i++) {
                if (cells[i] < 0 || cells[i] % 1 > 0) {
                    return 0;
                }
                totals[i] += cells[i] > 0 ? cells[i] : 0;
                most = cells[i] > most ? cells[i] : most;
            }
        }
        double[] logs = Each.cell(totals, Math::log1p);
        double mean = Dense.mean(logs);
        double[] centred = Each.cell(logs, log -> log - mean);
        double[] fitted = Dense.pick(means(centred, classes, sizes), classes);
        return most > 1 && view.width() >= LEAST_COUNTED
                ? Dense.dot(fitted, fitted) / (Dense.dot(centred, centred) + 1e-9)
                : 0;
    }

    /** The columns that tell most of a class. */
    Stream<Telling> telling(int which, int count) {
        return IntStream.range(0, distances.length)
                .filter(j -> distances[j][which] != 0)
                .boxed()
                .sorted(Comparator.comparingDouble(j -> (float) -Math.abs(distances[j][which])))
                .limit(count)
                .map(j -> new Telling(
                        (distances[j][which] > 0 ? "high " : "low ")
                                + Words.quoted(features.get(j).toString()) + " (view " + number + ")",
                        distances[j][which]));
    }

    private static boolean isSorted(double[] column, double median) {
        double[] cells =
                Arrays.stream(column).filter(cell -> !Double.isNaN(cell)).toArray();
        return IntStream.of(1, -1)
                        .anyMatch(sign ->
                                IntStream.range(1, cells.length).allMatch(i -> sign * cells[i] >= sign * cells[i - 1]))
                && Arrays.stream(cells).filter(cell -> cell != median).count() >= TELLS_ORDER;
    }

    private void countAlteredCells(ViewData view, List<ColumnScale> scales) {
        List<String> examples = new ArrayList<>();
        long wild = 0;
        long empty = 0;
        for (int j = 0; j < view.width(); j++) {
            Feature feature = view.features.get(j);
            boolean firstOfColumn = j == 0 || view.features.get(j - 1).position() != feature.position();
            double[] cells = view.column(j);
            InlierRange trained = scales.get(j).range();
            // A row that was not trained on may be out of range and still be tame.
            InlierRange range = Arrays.stream(cells).anyMatch(cell -> cell < trained.low() || cell > trained.high())
                    ? InlierRange.of(cells)
                    : trained;
            for (int i = 0; i < cells.length; i++) {
                empty += firstOfColumn && Double.isNaN(cells[i]) ? 1 : 0;
                if ((cells[i] < range.low() || cells[i] > range.high()) && wild++ < WILD_CELLS_NAMED) {
                    examples.add(Text.brief(cells[i]) + " at "
                            + view.source.place().apply(i) + " in " + Words.quoted(feature.column()));
                }
            }
        }
        if (empty > 0) {
            notices.add(view.source.name() + ": filled " + empty + " empty cells with their columns' medians");
        }
        if (wild > 0) {
            notices.add(
                    view.source.name() + ": clipped " + wild + " wild cells, such as " + String.join("; ", examples));
        }
    }
}
