package org.mimax.fit.store;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.InlierRange;
import org.mimax.fit.features.Classifier;
import org.mimax.fit.features.ColumnScale;
import org.mimax.fit.features.Counts;
import org.mimax.fit.features.Ensemble;
import org.mimax.fit.features.FeatureStep;
import org.mimax.fit.features.Filling;
import org.mimax.fit.features.Pipeline;
import org.mimax.fit.features.Scaling;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.validation.Holdout;
import org.mimax.fit.validation.ValidatedFit;

/** The model file, field for field. This is a stored format: a later release must still read it. */
public record StoredModel(
        int format,
        Origin origin,
        Report report,
        List<StoredClass> classes,
        List<StoredView> views,
        @Nullable Double redundancy) {
    /** A model is written in the lowest format that holds it. */
    public static final int LATEST_FORMAT = 2;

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
     * @param total from format 2, for counts: the median total of a row
     * @param covariates from format 2: they add to the scores as further columns do
     * @param filling from format 2: for each column, how an empty cell follows from the others
     * @param curve from format 2: it takes the place of the columns' weights, which are then 0
     */
    public record StoredView(
            String file,
            int width,
            boolean named,
            List<Double> biases,
            List<StoredColumn> columns,
            @Nullable Double total,
            @Nullable List<StoredColumn> covariates,
            @Nullable List<Filling.Factor> filling,
            @Nullable StoredCurve curve) {
        /** The first format that can hold it. */
        int format() {
            return total == null && covariates == null && filling == null && curve == null ? 1 : 2;
        }

        /** The columns, and then the covariates. */
        public List<StoredColumn> inputs() {
            return Stream.concat(columns.stream(), removed().stream()).toList();
        }

        public List<StoredColumn> removed() {
            return covariates == null ? List.of() : covariates;
        }

        public Optional<Counts> counts() {
            return Optional.ofNullable(total)
                    .map(median -> new Counts(
                            median,
                            IntStream.range(0, columns.size())
                                    .filter(j -> columns.get(j).word == null)
                                    .toArray()));
        }

        /** Whether a row of {@link #inputs} has anything of this view. */
        public boolean shows(double[] row) {
            return IntStream.range(0, columns.size())
                    .anyMatch(j ->
                            !Double.isNaN(row[j]) && (row[j] != 0 || total == null || columns.get(j).word != null));
        }

        /** Adds what covariates do to the scores of a row whose own were empty. */
        public void adjust(double[] scores, double[] cells) {
            for (int k = 0; k < cells.length; k++) {
                StoredColumn own = removed().get(k);
                double shift = new InlierRange(own.low, own.high).clip(cells[k]) - own.median;
                for (int c = 0; c < scores.length && !Double.isNaN(shift); c++) {
                    scores[c] += shift * own.weights.get(c);
                }
            }
        }

        public Classifier classifier() {
            Classifier linear = afterCounts();
            return new Classifier(
                    Stream.concat(counts().stream(), linear.steps.stream()).toList(), linear.weights, linear.biases);
        }

        public Classifier afterCounts() {
            List<ColumnScale> scales = inputs().stream()
                    .map(c -> new ColumnScale(c.median, new InlierRange(c.low, c.high), c.centre, 1))
                    .toList();
            double[][] weights = inputs().stream().map(c -> unboxed(c.weights)).toArray(double[][]::new);
            Classifier linear = new Classifier(
                    Stream.<FeatureStep>concat(
                                    Stream.ofNullable(filling).map(Filling::new), Stream.of(new Scaling(scales)))
                            .toList(),
                    Dense.transpose(weights),
                    unboxed(biases));
            return curve == null ? linear : curve.bend(linear);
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
            List<Double> weights) {
        public Feature feature() {
            return new Feature(name, position, Optional.ofNullable(word));
        }
    }

    /** The counts are by the view, counting from 0. */
    public static StoredModel of(
            Origin origin,
            List<String> names,
            List<Pipeline> pipelines,
            Map<Integer, Counts> counts,
            ValidatedFit fit) {
        List<StoredView> views = IntStream.range(0, pipelines.size())
                .mapToObj(v -> view(
                        pipelines.get(v),
                        counts.get(v),
                        fit.ensemble().classifiers.get(v)))
                .toList();
        Holdout.Verdict verdict = fit.verdict();
        Double redundancy = fit.ensemble().redundancy > 0 ? fit.ensemble().redundancy : null;
        return new StoredModel(
                formatOf(views, redundancy),
                origin,
                new Report(fit.rows(), fit.heldOutRows(), verdict.pValue(), verdict.information(), verdict.chance()),
                IntStream.range(0, names.size())
                        .mapToObj(c -> new StoredClass(names.get(c), fit.ensemble().shares[c]))
                        .toList(),
                views,
                redundancy);
    }

    /** The first format that can hold a model. */
    static int formatOf(List<StoredView> views, @Nullable Double redundancy) {
        return redundancy != null
                ? 2
                : views.stream().mapToInt(StoredView::format).max().orElse(1);
    }

    /** The format keeps the weights in the columns' own units. */
    private static StoredView view(Pipeline pipeline, @Nullable Counts counts, Classifier classifier) {
        ViewData data = pipeline.view();
        List<Feature> covariates =
                pipeline.covariates().map(table -> table.features).orElse(List.of());
        boolean curved = pipeline.bending().isPresent();
        double[][] weights = Dense.transpose(
                curved
                        ? Each.row(
                                classifier.weights,
                                own -> Dense.joined(
                                        new double[data.width()],
                                        Arrays.copyOfRange(own, pipeline.width(), own.length)))
                        : classifier.weightsOnColumns());
        List<ColumnScale> scales = classifier.scales();
        List<StoredColumn> columns = IntStream.range(0, weights.length)
                .mapToObj(j -> {
                    Feature feature = j < data.width() ? data.features.get(j) : covariates.get(j - data.width());
                    ColumnScale scale = scales.get(j);
                    return new StoredColumn(
                            feature.column(),
                            feature.position(),
                            feature.word().orElse(null),
                            scale.median(),
                            scale.range().low(),
                            scale.range().high(),
                            scale.centre(),
                            boxed(Dense.scaled(weights[j], scale.scale())));
                })
                .toList();
        return new StoredView(
                data.source.name(),
                data.source.width(),
                data.source.named(),
                boxed(classifier.biases),
                columns.subList(0, data.width()),
                counts == null ? null : counts.total,
                covariates.isEmpty() ? null : columns.subList(data.width(), columns.size()),
                pipeline.filling().map(own -> own.columns).orElse(null),
                curved ? StoredCurve.of(classifier) : null);
    }

    static List<Double> boxed(double[] values) {
        return Arrays.stream(values).boxed().toList();
    }

    static double[] unboxed(List<Double> values) {
        return values.stream().mapToDouble(value -> value).toArray();
    }

    public List<String> classNames() {
        return classes.stream().map(StoredClass::name).toList();
    }

    public Ensemble ensemble() {
        return new Ensemble(
                views.stream().map(StoredView::classifier).toList(),
                classes.stream().mapToDouble(StoredClass::share).toArray(),
                redundancy == null ? 0 : redundancy);
    }
}
