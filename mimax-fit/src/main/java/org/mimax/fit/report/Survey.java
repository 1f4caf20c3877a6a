package org.mimax.fit.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;
import org.mimax.data.InlierRange;
import org.mimax.fit.features.ColumnScale;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.Words;

/** What one pass over a view's cells finds. */
final class Survey {
    private static final int WILD_CELLS_NAMED = 3;

    /** With fewer cells off its median, a column may be in order by chance. */
    private static final int TELLS_ORDER = 10;

    /** A column, and how many of its deviations a class's mean lies from the mean of all rows. */
    record Telling(String column, double distance) {}

    /** For each class. */
    final List<List<Telling>> telling;

    final List<String> notices = new ArrayList<>();

    /** The correlation of neighbouring rows, once their classes' means are taken out. */
    final double autocorrelation;

    /** A column by which the rows are sorted. */
    final Optional<String> sortedBy;

    Survey(ViewData view, int number, List<ColumnScale> scales, int[] classes, int[] sizes) {
        telling = Stream.<List<Telling>>generate(ArrayList::new)
                .limit(sizes.length)
                .toList();
        double products = 0;
        double squares = 0;
        for (int j = 0; j < view.width(); j++) {
            double[] scaled = scales.get(j).scaled(view.column(j));
            double[] sums = new double[sizes.length];
            for (int i = 0; i < scaled.length; i++) {
                sums[classes[i]] += scaled[i];
            }
            double square = Dense.dot(scaled, scaled);
            double before = 0;
            for (int i = 0; i < scaled.length; i++) {
                double residual = scaled[i] - sums[classes[i]] / sizes[classes[i]];
                products += residual * before;
                squares += residual * residual;
                before = residual;
            }
            for (int c = 0; c < sizes.length; c++) {
                if (sizes[c] > 0 && square > 0) {
                    String name = (sums[c] > 0 ? "high " : "low ")
                            + Words.quoted(view.features.get(j).toString()) + " (view " + number + ")";
                    telling.get(c).add(new Telling(name, sums[c] / sizes[c] / Math.sqrt(square / scaled.length)));
                }
            }
        }
        autocorrelation = products / squares;
        sortedBy = IntStream.range(0, view.width())
                .filter(j -> isSorted(view.column(j), scales.get(j).median()))
                .mapToObj(j -> Words.quoted(view.features.get(j).column()) + " in view " + number)
                .findFirst();
        countAlteredCells(view, scales);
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
            InlierRange range = scales.get(j).range();
            double[] cells = view.column(j);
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
