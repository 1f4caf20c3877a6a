package org.mimax.fit.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;
import org.mimax.data.Memory;
import org.mimax.fit.io.Input;
import org.mimax.fit.io.Inputs;
import org.mimax.fit.table.Encoder;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.Header;
import org.mimax.fit.table.IdSearch;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Join;
import org.mimax.fit.table.Message;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ReadOptions;
import org.mimax.fit.table.Selection;
import org.mimax.fit.table.Split;
import org.mimax.fit.table.Table;
import org.mimax.fit.transform.ColumnScale;

/**
 * A model's classes for the rows of tables. It reads them in batches, and keeps only their ids, covariates and scores. All
 * input is checked before the first sample is given out.
 */
public final class Predictor {
    /** So many samples are finished at a time. */
    private static final int BLOCK = 1024;

    /** What a row's id and its place in the join take. */
    private static final int ROW_BYTES = 30;

    /** Receives a sample's probabilities from all views, and each view's scores. */
    public interface Sink<E extends Exception> {
        void accept(int sample, double[] probabilities, List<double[]> scores) throws E;
    }

    public final Join join;
    public final List<String> notices = new ArrayList<>();

    private final FittedModel model;
    private final Inputs inputs;
    private final IdSearch ids;
    private final List<String> covariateNames;
    private final List<NumericColumn> covariates;
    private final ViewScorer[] scorers;
    private final NewBatches batches;

    /** Reads and checks the input. The views say which of the model's views each given one is, counting from 1. */
    public Predictor(FittedModel model, List<Integer> views, Inputs given, Optional<Input> metadata) {
        this.model = model;
        covariateNames =
                model.covariates().stream().map(Feature::column).distinct().toList();
        if (metadata.isPresent() && covariateNames.isEmpty()) {
            throw new InputException("the model removes no covariate, so nothing would be taken from " + metadata.get()
                    + "; leave it out");
        }
        given.checkPipes(metadata.stream());
        ReadOptions options = given.options();
        List<String> ignoredInFit =
                List.of(model.origin().options().getOrDefault("ignore", "").split("[,\n]"));
        ids = new IdSearch(
                options.ids,
                model.origin().lines("id"),
                Stream.concat(options.ignored.stream(), covariateNames.stream()).toList(),
                ignoredInFit);
        inputs = new Inputs(given.files(), options.with(copy -> {
            copy.missing = Stream.concat(options.missing.stream(), model.origin().lines("missing").stream())
                    .toList();
            copy.expectsDecimalComma = model.origin().lines("decimal").contains(",");
            copy.isVerbatim = name -> Names.has(ids.names(), name);
        }));
        scorers = new ViewScorer[views.size()];
        List<Table> tables = inputs.each(file -> read(file, views));
        Optional<Table> side = metadata.map(input -> input.read(inputs.optionsOfMetadata()));
        List<Table> sides = Stream.concat(
                        side.stream(), Table.annotationsOf(tables).filter(own -> !covariateNames.isEmpty()))
                .toList();
        List<Table> all = Stream.concat(tables.stream(), sides.stream()).toList();
        Table.checkNames(all, options.ignored, "to ignore");
        Table.checkNames(all, options.used, "to use");
        join = new Join(tables, ids, Join.Order.AS_READ);
        noteJoin();
        Table ofCovariates = covariateTable(all, sides);
        covariates = covariates(ofCovariates);
        batches = new NewBatches(model, views, ofCovariates, covariates);
        blocks().takeWhile(block -> !batches.isEmpty()).forEach(block -> scores(block, batches::add));
        batches.notice().ifPresent(notices::add);
        for (int v = 0; v < scorers.length; v++) {
            Table table = tables.get(inputs.fileOf(v));
            scorers[v].checkClasses(table.name);
            // A new batch may be shifted out of the range, and is corrected.
            if (!batches.haveMostRows()) {
                scorers[v].checkRanges(table.name);
            }
            Stream.concat(table.notices.stream().map(Message::text), scorers[v].notices().stream())
                    .forEach(notice -> notices.add(table.name + ": " + notice));
        }
    }

    /** Scores a file's views, and returns its ids and covariates. */
    private Table read(int file, List<Integer> views) {
        int[] own = IntStream.range(0, views.size())
                .filter(v -> inputs.fileOf(v) == file)
                .toArray();
        List<Feature> features = Arrays.stream(own)
                .mapToObj(v -> model.views().get(views.get(v) - 1).features())
                .flatMap(List::stream)
                .toList();
        ReadOptions options = inputs.optionsOf(file).with(copy -> {
            copy.expectedNames =
                    features.stream().map(Feature::column).distinct().toList();
            copy.expectedCategories = features.stream()
                    .flatMap(feature -> feature.category().stream())
                    .toList();
        });
        List<Table> kept = new ArrayList<>();
        BitSet needed = new BitSet();
        inputs.files().get(file).read(options, (batch, progress) -> {
            if (batch.width() == 0) {
                throw batch.error("it is empty");
            }
            if (kept.isEmpty()) {
                Split.columns(
                        batch, options.split, IntStream.range(0, batch.width()).toArray());
                Arrays.stream(own)
                        .forEach(v ->
                                scorers[v] = new ViewScorer(model, views.get(v) - 1, batch, file + 1, options.ignored));
                // Ids are among the first columns that the model does not use, or have a name that says so.
                int[] unused = IntStream.range(0, batch.width())
                        .filter(j -> Arrays.stream(own).noneMatch(v -> scorers[v].used.get(j)))
                        .toArray();
                IntStream.range(0, unused.length)
                        .filter(k -> k < IdSearch.KEYS || Header.isIdName(batch.columnName(unused[k])))
                        .forEach(k -> needed.set(unused[k]));
                needed.or(batch.columnsNamed(ids.names()));
                needed.or(batch.columnsNamed(covariateNames));

                Memory.require(
                        (double) ROW_BYTES
                                * batch.rows()
                                / progress
                                * inputs.files().size(),
                        "keeping the ids of " + batch.name);
            }
            Arrays.stream(own).forEach(v -> scorers[v].add(batch));
            kept.add(batch.keeping(needed));
        });
        return Table.concat(kept);
    }

    private void noteJoin() {
        if (Double.isNaN(model.summary().pValue())) {
            notices.add("these classes may be no more than chance, since the model's fit said: "
                    + model.summary().verdict());
        } else if (model.summary().pValue() > FittedModel.Summary.DOUBTFUL) {
            notices.add("the model's fit found nothing shared (p = "
                    + Text.brief(model.summary().pValue()) + "), so these classes may be no more than chance");
        }
        join.notices.forEach(notice -> notices.add(notice.text()));
        List<String> unmatched = join.idsInAtMost(join.tables.size() - 1, -1);
        if (!unmatched.isEmpty()) {
            notices.add(unmatched.size()
                    + " ids are not in every table, and are predicted from the views that have them: "
                    + Names.listed(unmatched));
        }
    }

    private Table covariateTable(List<Table> all, List<Table> metadata) {
        List<String> lacking = covariateNames.stream()
                .filter(name ->
                        all.stream().allMatch(table -> table.header.find(name).isEmpty()))
                .toList();
        if (!lacking.isEmpty()) {
            throw new InputException("the model removes " + Names.listed(lacking) + ", which no table has")
                    .hint("; give a table with it as %s", "metadata", "FILE");
        }
        return join.columns(covariateNames, metadata.stream().map(join::side).toList());
    }

    private List<NumericColumn> covariates(Table table) {
        Encoder encoder = new Encoder(model.covariates());
        List<NumericColumn> columns = encoder.encode(table, feature -> covariateNames.indexOf(feature.column()));
        long missing = IntStream.range(0, table.rows())
                .filter(i -> table.columns.stream().anyMatch(column -> column.isMissing(i)))
                .count();
        if (missing > 0) {
            notices.add(missing + " rows lack a covariate, and count as average in it");
        }
        List<ColumnScale> scales = model.ensemble().classifiers.get(0).centring.scales();
        RangeWatch watch = new RangeWatch(
                model.covariates(), scales.subList(scales.size() - columns.size(), scales.size()), List.of());
        watch.add(columns, columns, new BitSet());
        watch.notice().ifPresent(notices::add);
        return columns;
    }

    private Stream<Selection> blocks() {
        return IntStream.iterate(0, from -> from < join.size(), from -> from + BLOCK)
                .mapToObj(from -> Selection.block(from, BLOCK, join.size()));
    }

    /** For each view and each sample of a block. */
    private List<double[][]> scores(Selection block, NewBatches.Step step) {
        return IntStream.range(0, scorers.length)
                .mapToObj(v -> scorers[v].scores(
                        Dense.pick(join.rows(inputs.fileOf(v)), block.indices),
                        block.of(covariates),
                        own -> step.apply(v, block.indices, own)))
                .toList();
    }

    public <E extends Exception> void forEach(Sink<E> sink) throws E {
        for (Iterator<Selection> blocks = blocks().iterator(); blocks.hasNext(); ) {
            Selection block = blocks.next();
            List<double[][]> scores = scores(block, batches::correct);
            for (int k = 0; k < block.indices.length; k++) {
                int sample = k;
                List<double[]> own = scores.stream().map(view -> view[sample]).toList();
                sink.accept(block.indices[k], model.ensemble().ofScores(own), own);
            }
        }
    }
}
