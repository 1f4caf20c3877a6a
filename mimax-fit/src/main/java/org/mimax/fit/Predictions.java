package org.mimax.fit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Range;
import org.mimax.fit.input.Input;
import org.mimax.fit.input.Reading;
import org.mimax.fit.predict.FilePredictor;
import org.mimax.fit.store.StoredModel;

/** The classes of the rows of {@linkplain DataTable tables}. Immutable. */
public final class Predictions {
    private final List<Integer> views;
    private final int viewCount;
    private final double[] unknown;
    private final List<String> ids = new ArrayList<>();
    private final List<double[]> probabilities = new ArrayList<>();
    private final List<List<Optional<double[]>>> scores = new ArrayList<>();
    private final List<String> notices;

    Predictions(StoredModel model, List<Integer> views, List<Input> tables, Reading reading) {
        this.views = views;
        viewCount = model.views().size();
        unknown = Dense.scaled(new double[model.classes().size()], Double.NaN);
        try {
            notices = new FilePredictor(model, views, withIds -> this::add).run(tables, reading, Optional.empty());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(String id, double[] joint, List<Optional<double[]>> byView) {
        if (!id.isEmpty()) {
            ids.add(id);
        }
        probabilities.add(byView.stream().anyMatch(Optional::isPresent) ? joint : unknown);
        scores.add(byView);
    }

    /** {@return the rows' ids: those of the first table, and then those that only later ones have; none if they pair by position} */
    public List<String> ids() {
        return List.copyOf(ids);
    }

    /** {@return for each row, the probability of each class from all its views; NaN if it has none} */
    public double[][] probabilities() {
        return probabilities.stream().map(double[]::clone).toArray(double[][]::new);
    }

    /**
     * One view's scores, whose softmax is its probabilities.
     *
     * @param view which of all the model's views, counting from 1
     * @return for each row, a score for each class; NaN where the view is absent, or if it was not given
     */
    public double[][] scores(int view) {
        int place = views.indexOf(Range.of("the view", 1, viewCount).check(view));
        return scores.stream()
                .map(row -> (place < 0 ? unknown : row.get(place).orElse(unknown)).clone())
                .toArray(double[][]::new);
    }

    /** {@return what should be known, such as of unmatched rows, or of cells that are unlike the fit's} */
    public List<String> notices() {
        return notices;
    }

    @Override
    public String toString() {
        return "predictions of " + probabilities.size() + " rows, from the views " + views;
    }
}
