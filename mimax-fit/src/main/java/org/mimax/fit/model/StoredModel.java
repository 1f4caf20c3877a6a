package org.mimax.fit.model;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mimax.api.internal.Dense;
import org.mimax.data.InlierRange;
import org.mimax.fit.files.Dataset;
import org.mimax.fit.files.Feature;
import org.mimax.fit.search.Classifier;
import org.mimax.fit.search.ColumnScale;
import org.mimax.fit.search.Soft;

/** The model file, field for field. This is a stored format: a later release must still read it. */
public record StoredModel(int format, Origin origin, Report report, List<StoredClass> classes, List<StoredView> views) {
    public static final int FORMAT = 1;

    /** Where a model came from. */
    public record Origin(String version, long seed, Map<String, String> options) {}

    /** The information is in nats, on the held-out rows. */
    public record Report(
            int rows, int heldOutRows, double pValue, double mutualInformation, double chanceInformation) {}

    public record StoredClass(String name, double share) {}

    /**
     * One view's classifier.
     *
     * @param width the number of columns in its file
     * @param named whether they had names
     */
    public record StoredView(String file, int width, boolean named, List<Double> biases, List<StoredColumn> columns) {
        public Classifier classifier() {
            List<ColumnScale> scales = columns.stream()
                    .map(c -> new ColumnScale(c.median, new InlierRange(c.low, c.high), c.centre, 1))
                    .toList();
            double[][] weights = columns.stream().map(c -> unboxed(c.weights)).toArray(double[][]::new);
            return new Classifier(scales, Dense.transpose(weights), unboxed(biases));
        }
    }

    /**
     * A class's score is its bias plus, over the columns, its weight times (the cell, clipped to [low, high], less the centre).
     *
     * @param word for a column of words, the one that makes the cell 1; any other makes it 0
     * @param median stands in for an empty cell
     */
    public record StoredColumn(
            String name,
            int position,
            @Nullable String word,
            double median,
            double low,
            double high,
            double centre,
            List<Double> weights) {}

    public static StoredView view(Dataset.ViewData data, Classifier classifier) {
        double[][] weights = Dense.transpose(classifier.weights);
        List<StoredColumn> columns = IntStream.range(0, weights.length)
                .mapToObj(j -> {
                    Feature feature = data.features.get(j);
                    ColumnScale scale = classifier.scales.get(j);
                    return new StoredColumn(
                            feature.column(),
                            feature.position(),
                            feature.word().orElse(null),
                            scale.median(),
                            scale.range().low(),
                            scale.range().high(),
                            scale.centre(),
                            boxed(weights[j]));
                })
                .toList();
        return new StoredView(data.name, data.width, data.named, boxed(classifier.biases), columns);
    }

    private static List<Double> boxed(double[] values) {
        return Arrays.stream(values).boxed().toList();
    }

    private static double[] unboxed(List<Double> values) {
        return values.stream().mapToDouble(value -> value).toArray();
    }

    /** The classes' shares times each given view's evidence, normalised. */
    public double[] together(List<double[]> probabilities) {
        double[] joint = new double[classes.size()];
        for (int c = 0; c < joint.length; c++) {
            joint[c] = classes.get(c).share();
            for (double[] view : probabilities) {
                joint[c] *= Soft.evidence(view[c], classes.get(c).share());
            }
        }
        double total = Arrays.stream(joint).sum();
        Arrays.setAll(joint, c -> joint[c] / total);
        return joint;
    }
}
