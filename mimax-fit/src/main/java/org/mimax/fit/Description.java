package org.mimax.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;
import org.mimax.fit.files.Cells;
import org.mimax.fit.files.Dataset;
import org.mimax.fit.files.Feature;
import org.mimax.fit.search.Classifier;
import org.mimax.fit.search.ColumnScale;
import org.mimax.fit.search.Picture;
import org.mimax.fit.search.Soft;
import org.mimax.fit.search.Solution;

/** What a solution says of the rows that it was fitted to. It keeps none of their cells. */
final class Description {
    private static final int TELLING_COLUMNS = 3;
    private static final int WILD_CELLS_NAMED = 3;

    /** Neighbouring rows are alike if their correlation exceeds this, and this many of its standard errors. */
    private static final double ALIKE = 0.05;

    private static final double ALIKE_ERRORS = 3;

    final List<String> notices;
    final int[] classes;

    /** For each view: the class of each row, and the row's place in a picture of the classes. */
    final List<int[]> classesByView;

    final List<double[][]> pictures;

    /** For each class, the columns whose means in it are furthest from their means over all rows. */
    final List<List<String>> tellingColumns;

    final boolean looksOrdered;

    private record Telling(String column, double distance) {}

    /** What one pass over a view's cells finds. */
    private record Survey(List<List<Telling>> telling, List<String> notices, double likenessOfNeighbours) {}

    Description(Dataset data, Solution solution, int rowsUsed, boolean ordered) {
        int[] all = IntStream.range(0, data.rows()).toArray();
        List<double[][]> views = data.views().stream().map(view -> view.columns).toList();
        List<double[][]> probabilities = solution.probabilities(views, all);
        classes = Soft.hard(solution.together(probabilities));
        classesByView = probabilities.stream().map(Soft::hard).toList();
        pictures = IntStream.range(0, views.size())
                .parallel()
                .mapToObj(v -> Picture.of(solution.classifiers.get(v), views.get(v), all))
                .toList();
        List<Survey> surveys = IntStream.range(0, views.size())
                .parallel()
                .mapToObj(v -> survey(data.views().get(v), v + 1, solution.classifiers.get(v)))
                .toList();
        tellingColumns = IntStream.range(0, solution.shares.length)
                .mapToObj(c -> surveys.stream()
                        .flatMap(survey -> survey.telling().get(c).stream())
                        .sorted(Comparator.comparingDouble(telling -> (float) -Math.abs(telling.distance())))
                        .limit(TELLING_COLUMNS)
                        .map(Telling::column)
                        .toList())
                .toList();
        looksOrdered = !ordered
                && surveys.stream()
                        .allMatch(survey ->
                                survey.likenessOfNeighbours() > Math.max(ALIKE, ALIKE_ERRORS / Math.sqrt(all.length)));
        List<String> found = new ArrayList<>(data.notices());
        surveys.forEach(survey -> found.addAll(survey.notices()));
        if (rowsUsed < all.length) {
            found.add("left out " + (all.length - rowsUsed) + " rows that repeat an earlier one in every view");
        }
        notices = List.copyOf(found);
    }

    private Survey survey(Dataset.ViewData view, int number, Classifier classifier) {
        int count = classifier.biases.length;
        int[] sizes = new int[count];
        Arrays.stream(classes).forEach(c -> sizes[c]++);
        List<List<Telling>> telling =
                Stream.<List<Telling>>generate(ArrayList::new).limit(count).toList();
        List<String> examples = new ArrayList<>();
        long wild = 0;
        long empty = 0;
        double products = 0;
        double squares = 0;
        double[] scaled = new double[classes.length];
        for (int j = 0; j < view.columns.length; j++) {
            ColumnScale scale = classifier.scales.get(j);
            Feature feature = view.features.get(j);
            double[] sums = new double[count];
            for (int i = 0; i < scaled.length; i++) {
                double cell = view.columns[j][i];
                empty += Double.isNaN(cell)
                                && (j == 0 || view.features.get(j - 1).position() != feature.position())
                        ? 1
                        : 0;
                if ((cell < scale.range().low() || cell > scale.range().high()) && wild++ < WILD_CELLS_NAMED) {
                    examples.add(
                            Text.brief(cell) + " at " + view.place.apply(i) + " in " + Cells.quoted(feature.column()));
                }
                scaled[i] = scale.centred(cell) * scale.scale();
                sums[classes[i]] += scaled[i];
                products += i == 0 ? 0 : scaled[i] * scaled[i - 1];
            }
            double square = Dense.dot(scaled, scaled);
            squares += square;
            for (int c = 0; c < count && square > 0; c++) {
                if (sizes[c] > 0) {
                    String name = (sums[c] > 0 ? "high " : "low ") + Cells.quoted(feature.toString()) + " (view "
                            + number + ")";
                    telling.get(c).add(new Telling(name, sums[c] / sizes[c] / Math.sqrt(square / scaled.length)));
                }
            }
        }
        List<String> found = new ArrayList<>();
        if (empty > 0) {
            found.add(view.name + ": filled " + empty + " empty cells with their columns' medians");
        }
        if (wild > 0) {
            found.add(view.name + ": clipped " + wild + " wild cells, such as " + String.join("; ", examples));
        }
        return new Survey(telling, found, products / squares);
    }
}
