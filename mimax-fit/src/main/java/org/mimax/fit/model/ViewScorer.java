package org.mimax.fit.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.table.Encoder;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.Header;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.LongTable;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.Orientation;
import org.mimax.fit.table.Table;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.table.ViewSchema;
import org.mimax.fit.transform.LibrarySize;
import org.mimax.fit.transform.Pipeline;

/** One view's classifier on the batches of a table. It keeps only the scores. */
final class ViewScorer {
    /** A table may lack this share of the columns, as another panel does. One that lacks more is probably another view. */
    private static final double FEW = 0.25;

    /** Without columns that carry over this share of a class's score, the class is not found any more. */
    private static final double CARRYING = 0.5;

    /** In fewer rows, a column may be empty by chance. */
    private static final int ROWS_TO_TELL = 20;

    /** The table's columns that it reads. */
    final BitSet used = new BitSet();

    private final ViewSchema schema;
    private final Classifier classifier;
    private final Encoder encoder;
    private final Ensemble ensemble;
    private final int view;
    private final RangeWatch watch;
    private final ToIntFunction<Feature> position;
    private final List<String> notices = new ArrayList<>();

    /** A curved boundary cannot add the covariates later, and another table may have them. It then keeps the columns instead. */
    private final boolean keepsColumns;

    /** For each row, the weight of its evidence, and then a value for each class or for each column. */
    private final RowStore kept;

    /** The columns that have values far outside the fit's, and how many rows have mostly such. */
    private final BitSet farColumns = new BitSet();

    private int farRows;

    /** The columns that have had a value in some row, and the number of rows that have the view. */
    private final BitSet filled = new BitSet();

    private int presentRows;

    private final List<String> classNames;

    /** Finds a view's columns in the first batch of a file. Views count from 0, and files from 1. */
    ViewScorer(FittedModel model, int view, Table table, int file, List<String> toIgnore) {
        this.view = view;
        ensemble = model.ensemble();
        classNames = model.classNames();
        schema = model.views().get(view);
        Classifier whole = model.ensemble().classifiers.get(view);
        encoder = new Encoder(schema.features());
        watch = new RangeWatch(schema.features(), whole.centring.scales(), ensemble.support.get(view));
        keepsColumns = whole.curve.isPresent() && !model.covariates().isEmpty();
        kept = new RowStore(
                1 + (keepsColumns ? schema.features().size() : whole.biases.length),
                model.views().size());
        ToIntFunction<Feature> found =
                schema.named() && table.header.isGiven ? byName(table, view, file) : byPosition(table, view);
        schema.features().stream().mapToInt(found).filter(j -> j >= 0).forEach(used::set);
        BitSet ignored = table.columnsNamed(toIgnore);
        ignored.and(used);
        if (!ignored.isEmpty()) {
            notices.add("took "
                    + Names.listed(ignored.stream().mapToObj(table::columnName).toList()) + " as missing");
        }
        position = feature -> found.applyAsInt(feature) < 0 || ignored.get(found.applyAsInt(feature))
                ? -1
                : found.applyAsInt(feature);
        classifier = whole.without(j -> position.applyAsInt(schema.features().get(j)) < 0);
    }

    private ToIntFunction<Feature> byName(Table table, int view, int file) {
        Set<String> names =
                schema.features().stream().map(Feature::column).collect(Collectors.toCollection(LinkedHashSet::new));
        String kind = kindOf(table.header.names, names);
        Header header = table.header
                .preferring(() -> table.header.names.stream()
                        .map(name -> name.startsWith(kind) ? name.substring(kind.length()) : name)
                        .toList())
                .or(() -> table.header.names.stream()
                        .map(name -> schema.shortName() + ": " + name)
                        .toList());
        List<String> lacking = names.stream()
                .filter(name -> header.find(name).stream()
                        .mapToObj(table::columnName)
                        .allMatch(found -> (isOtherSpelling(found, name) && names.contains(found))
                                || (found.contains(": ") && !name.contains(": ") && !found.startsWith(kind))))
                .toList();
        if (lacking.size() > FEW * names.size()) {
            Orientation.checkExpected(table, names::contains, file);
            LongTable.check(table, List.of());
            throw table.error("it lacks the columns " + Names.listed(lacking) + " of view " + (view + 1)
                            + (schema.name().equals(table.name) ? "" : ", which was fitted on " + schema.name())
                            + "; a table may lack at most a quarter of a view's " + names.size() + " columns")
                    .hint("; %s says which view each table is", "views", "");
        }
        Set<String> absent = Set.copyOf(lacking);
        if (!lacking.isEmpty()) {
            notices.add("it lacks " + lacking.size() + " of the model's " + names.size()
                    + " columns, which count as missing: " + Names.listed(lacking));
        }
        List<String> repeated = names.stream()
                .filter(name -> !absent.contains(name) && header.isAmbiguous(name))
                .toList();
        if (!repeated.isEmpty()) {
            notices.add("several columns share a name, so " + Names.listed(repeated)
                    + " are taken in their order; if that differs from the fit's, the classes are wrong");
        }
        return feature -> absent.contains(feature.column())
                ? -1
                : header.find(feature.column()).orElseThrow();
    }

    /** A table may name its columns by their kind, as in "Antibody Capture: CD4". Only the kind that suits the view best answers to short names, since a gene may have a protein's name. */
    private static String kindOf(List<String> given, Set<String> wanted) {
        Map<String, Long> sizes = given.stream()
                .filter(name -> name.contains(": "))
                .collect(Collectors.groupingBy(
                        name -> name.substring(0, name.indexOf(": ") + 2), LinkedHashMap::new, Collectors.counting()));
        Set<String> all = Set.copyOf(given);
        ToLongFunction<String> matches = kind ->
                wanted.stream().filter(name -> all.contains(kind + name)).count();
        return sizes.keySet().stream()
                .max(Comparator.comparingLong(matches).thenComparingLong(kind -> -sizes.getOrDefault(kind, 0L)))
                .filter(kind -> matches.applyAsLong(kind) > 0)
                .orElse("");
    }

    /** A model that has both a1 and A1 must not take one column for both. */
    private static boolean isOtherSpelling(String found, String name) {
        return !found.equals(name) && found.equalsIgnoreCase(name);
    }

    private ToIntFunction<Feature> byPosition(Table table, int view) {
        // Before format 3, the ids of a transposed file counted as its first column.
        int shift = table.rowNames.isPresent()
                        && !table.isMatrix
                        && schema.width() == table.width() + 1
                        && schema.features().get(0).position() > 0
                ? 1
                : 0;
        if (table.width() + shift != schema.width()) {
            throw table.error("without names, the columns must be the " + schema.width() + " of view " + (view + 1)
                    + ", but there are " + table.width());
        }
        if (table.header.isGiven) {
            notices.add("its names are ignored, and its columns taken by position, since view " + (view + 1)
                    + " was fitted without a header");
        } else if (schema.named() || !table.isMatrix) {
            notices.add("it has no header, so its columns are taken by position");
        }
        return feature -> feature.position() - shift;
    }

    /** Refuses the table if its values are not like the fit's. */
    void checkRanges(String table) {
        watch.check(table, classifier);
    }

    /** Refuses the table if a class rests on columns that it lacks or leaves empty, since that class's rows would go to others. */
    void checkClasses(String table) {
        List<Support> support = ensemble.support.get(view);
        int[] absent = IntStream.range(0, support.size())
                .filter(j -> position.applyAsInt(schema.features().get(j)) < 0
                        || (presentRows >= ROWS_TO_TELL && !filled.get(j)))
                .toArray();
        for (int c = 0; c < classNames.size() && absent.length > 0 && presentRows > 0; c++) {
            double[] shares = Dense.pick(Support.sharesOfClass(support, classifier, c), absent);
            if (Arrays.stream(shares).sum() > CARRYING) {
                List<String> columns = Arrays.stream(Dense.pick(absent, Dense.order(Dense.scaled(shares, -1))))
                        .mapToObj(j -> schema.features().get(j).column())
                        .distinct()
                        .toList();
                throw new InputException(table + ": it has no values of " + Names.listed(columns) + ", and view "
                                + (view + 1) + " cannot find the class " + Names.quoted(classNames.get(c))
                                + " without them. Fit a model without those columns")
                        .hint(", or name only the other views with %s", "views", "");
            }
        }
    }

    void add(Table batch) {
        if (batch.rows() == 0) {
            return;
        }
        ViewData given = new ViewData(
                new ViewSchema(batch.name, batch.width(), true, schema.features()),
                encoder.encode(batch, position),
                batch.rowAxis);
        Pipeline.find(classifier.steps, LibrarySize.class).ifPresent(counts -> counts.checkRaw(given));
        presentRows += given.presentRows().length;
        IntStream.range(0, given.width())
                .filter(j -> given.gaps(j).cardinality() < given.rows())
                .forEach(filled::set);
        Evidence evidence = ensemble.evidence(view, classifier.prepared(given));
        List<NumericColumn> columns = evidence.view.columns;
        if (classifier.hasUnits()) {
            watch.add(given.columns, columns, evidence.farRows);
        }
        farColumns.or(evidence.farColumns);
        farRows += evidence.farRows.cardinality();
        kept.add(Stream.concat(
                        Stream.of(evidence.weights),
                        keepsColumns
                                ? columns.stream().map(NumericColumn::values)
                                : Stream.of(classifier.scores(columns)))
                .toArray(double[][]::new));
    }

    /** For each of some rows, among which −1 is an absent one, the score of each class. The correction comes before missing values weaken the scores. */
    double[][] scores(int[] picked, List<NumericColumn> covariates, Consumer<double[][]> correction) {
        double[][] all = kept.columns(picked);
        double[][] values = Arrays.copyOfRange(all, 1, all.length);
        if (!keepsColumns) {
            classifier.addTerms(values, covariates, schema.features().size());
        }
        double[][] scores = Dense.transpose(
                keepsColumns
                        ? classifier.scores(Stream.concat(Stream.of(values).map(NumericColumn::of), covariates.stream())
                                .toList())
                        : values);
        IntStream.range(0, picked.length)
                .filter(k -> Double.isNaN(all[0][k]))
                .forEach(k -> Arrays.fill(scores[k], Double.NaN));
        correction.accept(scores);
        return ensemble.weighed(scores, all[0]);
    }

    List<String> notices() {
        Optional<String> unknown = Optional.of(
                        "categories that the fit never saw count as missing, such as " + Names.listed(encoder.unknown))
                .filter(text -> !encoder.unknown.isEmpty());
        Optional<String> far = Optional.of(Names.listed(farColumns.stream()
                                .mapToObj(j -> schema.features().get(j).column())
                                .toList())
                        + " had values far outside the fit's range, perhaps in other units, which count as "
                        + (Support.isKnown(ensemble.support.get(view)) ? "missing" : "the end of that range")
                        + (farRows == 0
                                ? ""
                                : "; " + farRows + " rows have mostly such values, and get no class from this view"))
                .filter(text -> !farColumns.isEmpty());
        return Stream.of(notices.stream(), far.stream(), watch.notice().stream(), unknown.stream())
                .flatMap(all -> all)
                .toList();
    }
}
