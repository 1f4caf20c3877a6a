package org.mimax.fit.model;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mimax.api.internal.Dense;
import org.mimax.data.InlierRange;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.ViewSchema;
import org.mimax.fit.transform.Centring;
import org.mimax.fit.transform.ColumnScale;
import org.mimax.fit.transform.Imputer;
import org.mimax.fit.transform.Kernel;
import org.mimax.fit.transform.KernelMap;
import org.mimax.fit.transform.LibrarySize;
import org.mimax.fit.transform.MissingCodes;
import org.mimax.fit.transform.Pipeline;
import org.mimax.fit.transform.Residuals;
import org.mimax.fit.transform.Transform;

/**
 * The model file, field for field. Each format has only added optional fields to the one before, so these records read them all.
 *
 * @param redundancy from format 2
 */
@SuppressWarnings("ArrayRecordComponent") // they are never compared
record ModelJson(
        int format,
        FittedModel.Origin origin,
        ReportJson report,
        List<ClassJson> classes,
        List<ViewJson> views,
        @Nullable Double redundancy) {
    static final int FORMAT = 3;

    /** The fields that a file may lack. */
    static final Set<String> OPTIONAL = Set.of(
            "pValue",
            "verdict",
            "logTotal",
            "wholeCounts",
            "codes",
            "least",
            "most",
            "importance",
            "word",
            "unit",
            "total",
            "covariates",
            "filling",
            "curve",
            "redundancy");

    /** A fit that withheld its verdict has no p-value, and one from before format 3 has no words for it. */
    record ReportJson(
            int rows,
            int heldOutRows,
            @Nullable Double pValue,
            double mutualInformation,
            double chanceInformation,
            @Nullable String verdict) {
        static ReportJson of(FittedModel.Summary own) {
            return new ReportJson(
                    own.rows(),
                    own.heldOutRows(),
                    Double.isNaN(own.pValue()) ? null : own.pValue(),
                    own.mutualInformation(),
                    own.chanceInformation(),
                    own.verdict().isEmpty() ? null : own.verdict());
        }

        FittedModel.Summary summary() {
            return new FittedModel.Summary(
                    rows,
                    heldOutRows,
                    pValue == null ? Double.NaN : pValue,
                    mutualInformation,
                    chanceInformation,
                    verdict == null ? "" : verdict);
        }
    }

    record ClassJson(String name, double share) {}

    /**
     * One view's classifier. The optional fields are from format 2.
     *
     * @param total the median row total of {@link LibrarySize}
     * @param logTotal its sum of logarithms, from format 3
     * @param wholeCounts whether its counts were whole numbers, from format 3
     * @param filling the columns of an {@link Imputer}
     */
    record ViewJson(
            String file,
            int width,
            boolean named,
            double[] biases,
            List<ColumnJson> columns,
            @Nullable Double total,
            @Nullable Double logTotal,
            @Nullable Boolean wholeCounts,
            @Nullable List<ColumnJson> covariates,
            @Nullable List<Imputer.Factor> filling,
            @Nullable CurveJson curve) {
        List<ColumnJson> removed() {
            return covariates == null ? List.of() : covariates;
        }

        List<ColumnJson> inputs() {
            return Stream.concat(columns.stream(), removed().stream()).toList();
        }

        ViewSchema schema() {
            return new ViewSchema(file, width, named, features(columns));
        }

        Classifier classifier() {
            Centring centring = new Centring(inputs().stream()
                    .map(own -> new ColumnScale(own.median, new InlierRange(own.low, own.high), own.centre))
                    .toList());
            List<Transform> steps = Stream.<Stream<Transform>>of(
                            Stream.<Transform>of(new MissingCodes(columns.stream()
                                            .map(own -> own.codes == null ? List.<Double>of() : own.codes)
                                            .toList()))
                                    .filter(step -> columns.stream().anyMatch(own -> own.codes != null)),
                            Stream.ofNullable(total)
                                    .map(median -> new LibrarySize(
                                            median,
                                            logTotal == null ? 0 : logTotal,
                                            wholeCounts != null && wholeCounts,
                                            schema().numeric())),
                            Stream.ofNullable(filling).map(Imputer::new))
                    .flatMap(own -> own)
                    .toList();
            return new Classifier(
                    steps,
                    centring,
                    Dense.transpose(inputs().stream().map(ColumnJson::weights).toArray(double[][]::new)),
                    biases,
                    Optional.ofNullable(curve)
                            .map(own -> new Classifier.Curve(
                                    new KernelMap(
                                            centring,
                                            new Residuals(own.slopes, own.factors),
                                            new Kernel(own.landmarks)),
                                    own.weights)));
        }

        static ViewJson of(ViewSchema schema, List<Feature> covariates, Classifier classifier, List<Support> support) {
            List<List<Double>> codes = Pipeline.find(classifier.steps, MissingCodes.class)
                    .map(MissingCodes::ofColumns)
                    .orElse(List.of());
            Optional<LibrarySize> counts = Pipeline.find(classifier.steps, LibrarySize.class);
            List<Feature> features = Stream.concat(schema.features().stream(), covariates.stream())
                    .toList();
            double[][] weights = Dense.transpose(classifier.weights);
            List<ColumnJson> all = IntStream.range(0, weights.length)
                    .mapToObj(j -> ColumnJson.of(
                            features.get(j),
                            classifier.centring.scales().get(j),
                            weights[j],
                            j < codes.size() ? codes.get(j) : List.of(),
                            j < support.size() ? Optional.of(support.get(j)) : Optional.empty()))
                    .toList();
            int width = schema.features().size();
            return new ViewJson(
                    schema.name(),
                    schema.width(),
                    schema.named(),
                    classifier.biases,
                    all.subList(0, width),
                    counts.map(step -> step.total).orElse(null),
                    counts.map(step -> step.logTotal).filter(sum -> sum > 0).orElse(null),
                    counts.filter(step -> step.isWhole).map(step -> true).orElse(null),
                    covariates.isEmpty() ? null : all.subList(width, all.size()),
                    Pipeline.find(classifier.steps, Imputer.class)
                            .map(step -> step.columns)
                            .orElse(null),
                    classifier
                            .curve
                            .map(own -> new CurveJson(
                                    own.steps.residuals().factors,
                                    own.steps.residuals().slopes,
                                    own.steps.kernel().landmarks,
                                    own.weights))
                            .orElse(null));
        }

        boolean isWhole(int classes) {
            int count = columns.size();
            return biases.length == classes
                    && count > 0
                    && (total == null || total > 0)
                    && inputs().stream()
                            .allMatch(own -> own.weights.length == classes
                                    && own.position >= 0
                                    && own.position < width
                                    && own.low <= own.high
                                    && own.support().least() <= own.support().most()
                                    && own.support().importance() >= 0)
                    && (filling == null
                            || (filling.size() == count
                                    && filling.stream().allMatch(own -> own.isLike(filling.get(0)))))
                    && (curve == null
                            || (curve.fits(count, removed().size(), classes)
                                    && columns.stream()
                                            .flatMapToDouble(own -> Arrays.stream(own.weights))
                                            .allMatch(weight -> weight == 0)));
        }
    }

    /**
     * A {@link Feature} with its {@link ColumnScale}, and its weight for each class.
     *
     * @param word its category. Before format 3 it is always in lower case.
     * @param unit from format 3, as are the {@link MissingCodes} and the three figures of its {@link Support}
     * @param median what a missing value counts as, which from format 3 is the mean
     */
    record ColumnJson(
            String name,
            int position,
            @Nullable String word,
            @Nullable String unit,
            double median,
            double low,
            double high,
            double centre,
            double[] weights,
            @Nullable List<Double> codes,
            @Nullable Double least,
            @Nullable Double most,
            @Nullable Double importance) {
        Support support() {
            return new Support(
                    least == null ? low : least, most == null ? high : most, importance == null ? 0 : importance);
        }

        static ColumnJson of(
                Feature feature, ColumnScale scale, double[] weights, List<Double> codes, Optional<Support> given) {
            Support support =
                    given.orElse(new Support(scale.range().low(), scale.range().high(), 0));
            return new ColumnJson(
                    feature.column(),
                    feature.position(),
                    feature.category().orElse(null),
                    feature.unit().orElse(null),
                    scale.fill(),
                    scale.range().low(),
                    scale.range().high(),
                    scale.centre(),
                    weights,
                    codes.isEmpty() ? null : codes,
                    unless(support.least(), scale.range().low()),
                    unless(support.most(), scale.range().high()),
                    unless(support.importance(), 0));
        }

        /** A field that has its default is left out. */
        private static @Nullable Double unless(double value, double usual) {
            return value == usual ? null : value;
        }
    }

    record CurveJson(double[] factors, double[][] slopes, double[][] landmarks, double[][] weights) {
        boolean fits(int columns, int covariates, int classes) {
            return factors.length == columns
                    && slopes.length == covariates
                    && weights.length == classes
                    && landmarks.length > 0
                    && Stream.concat(Stream.of(slopes), Stream.of(landmarks)).allMatch(row -> row.length == columns)
                    && Stream.of(weights).allMatch(row -> row.length == landmarks.length);
        }
    }

    private static List<Feature> features(List<ColumnJson> columns) {
        return columns.stream()
                .map(own -> new Feature(
                        own.name, own.position, Optional.ofNullable(own.word), Optional.ofNullable(own.unit)))
                .toList();
    }

    static ModelJson of(FittedModel model) {
        Ensemble ensemble = model.ensemble();
        return new ModelJson(
                FORMAT,
                model.origin(),
                ReportJson.of(model.summary()),
                IntStream.range(0, ensemble.shares.length)
                        .mapToObj(c -> new ClassJson(model.classNames().get(c), ensemble.shares[c]))
                        .toList(),
                IntStream.range(0, model.views().size())
                        .mapToObj(v -> ViewJson.of(
                                model.views().get(v),
                                model.covariates(),
                                ensemble.classifiers.get(v),
                                ensemble.support.get(v)))
                        .toList(),
                ensemble.redundancy > 0 ? ensemble.redundancy : null);
    }

    /** Whether all of its parts have sizes and ranges that fit together. */
    boolean isWhole() {
        return (report.pValue != null || report.verdict != null)
                && classes.size() >= 2
                && views.size() >= 2
                && (redundancy == null || (redundancy >= 0 && redundancy <= 1))
                && classes.stream().allMatch(own -> own.share > 0 && own.share <= 1)
                && views.stream()
                        .allMatch(view -> view.isWhole(classes.size())
                                && (view.curve == null) == (views.get(0).curve == null)
                                && features(view.removed())
                                        .equals(features(views.get(0).removed())));
    }

    FittedModel model() {
        return new FittedModel(
                origin,
                report.summary(),
                classes.stream().map(ClassJson::name).toList(),
                views.stream().map(ViewJson::schema).toList(),
                features(views.get(0).removed()),
                new Ensemble(
                        views.stream().map(ViewJson::classifier).toList(),
                        classes.stream().mapToDouble(ClassJson::share).toArray(),
                        redundancy == null ? 0 : redundancy,
                        views.stream()
                                .map(view -> view.columns.stream()
                                        .map(ColumnJson::support)
                                        .toList())
                                .toList()));
    }
}
