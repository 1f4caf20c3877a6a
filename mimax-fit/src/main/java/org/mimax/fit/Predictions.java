package org.mimax.fit;

import java.util.ArrayList;
import java.util.List;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Text;
import org.mimax.fit.model.Predictor;
import org.mimax.fit.table.Samples;

/** The classes of the rows of {@linkplain DataTable tables}. Immutable. */
public final class Predictions {
    private final List<Integer> views;
    private final int viewCount;
    private final Samples samples;
    private final List<double[]> probabilities = new ArrayList<>();
    private final List<List<double[]>> scores = new ArrayList<>();
    private final List<String> notices;

    Predictions(Predictor predictor, List<Integer> views, int viewCount) {
        this.views = views;
        this.viewCount = viewCount;
        samples = Samples.of(predictor.join);
        notices = predictor.notices.stream().map(Text::printable).toList();
        predictor.forEach((sample, joint, byView) -> {
            probabilities.add(joint);
            scores.add(byView);
        });
    }

    /** {@return the samples' ids: those of the first table, and then those that only later ones have; none if the tables have none} */
    public List<String> ids() {
        return samples.ids();
    }

    /**
     * Where the samples stand in a table.
     *
     * @param table which of those that were given, counting from 1
     * @return for each sample its row, counting from 0, or −1 if the table lacks it
     */
    public int[] rows(int table) {
        return samples.rowsOf(table);
    }

    /** {@return for each sample, the probability of each class from all its views; NaN if it has none} */
    public double[][] probabilities() {
        return probabilities.stream().map(double[]::clone).toArray(double[][]::new);
    }

    /**
     * One view's scores, whose softmax is its probabilities.
     *
     * @param view which of all the model's views, counting from 1
     * @return for each sample, a score for each class; NaN where the view is absent, or if it was not given
     */
    public double[][] scores(int view) {
        int place = views.indexOf(Range.of("the view", 1, viewCount).check(view));
        return scores.stream()
                .map(row -> place < 0
                        ? Dense.scaled(row.get(0), Double.NaN)
                        : row.get(place).clone())
                .toArray(double[][]::new);
    }

    /** {@return what should be known, such as of unmatched rows, or of values that are unlike the fit's} */
    public List<String> notices() {
        return notices;
    }

    @Override
    public String toString() {
        return "predictions of " + probabilities.size() + " rows, from the views " + views;
    }
}
