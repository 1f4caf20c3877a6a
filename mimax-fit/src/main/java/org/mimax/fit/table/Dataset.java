package org.mimax.fit.table;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.RepeatedRecords;

/**
 * Joined samples, ready to fit.
 *
 * @param groups for each sample the number of its group, such as its subject
 * @param metadata all that is known about the samples beside their views and labels, with a row for each
 * @param notices what the user should know about how they were read
 */
public record Dataset(
        Samples samples,
        List<ViewData> views,
        Labels labels,
        Optional<int[]> groups,
        Covariates covariates,
        Table metadata,
        List<Message> notices) {
    /** A sample hardly ever lies within this share of the range from the mean, in so many columns at once. */
    private static final double ROUNDING = 1e-3;

    private static final int LEAST_SUMS = 3;

    /** Joins the tables of the views, and those of the study. */
    public static Dataset of(List<Table> given, ReadOptions options, Study asked, Join.Order order) {
        List<Table> tables = given.stream().map(Dataset::withoutTotal).toList();
        for (Table table : tables) {
            if (table.rows() == table.blankRows.cardinality()) {
                throw table.error(
                        table.width() == 0
                                ? "it is empty"
                                : "it has no rows"
                                        + (options.encoding.equals(StandardCharsets.UTF_8)
                                                ? ""
                                                : " when it is read as " + options.encoding));
            }
            if (options.split.isEmpty() && table.columnsNamed(options.used).isEmpty()) {
                LongTable.check(
                        table,
                        Stream.concat(options.ignored.stream(), asked.roles().stream())
                                .toList());
            }
        }
        Table.checkNames(
                Stream.of(tables.stream(), asked.metadata().stream(), asked.labelTable().stream())
                        .flatMap(all -> all)
                        .toList(),
                options.ignored,
                "to ignore");
        Table.checkNames(tables, options.used, "to use");
        asked.checkNames(tables);
        List<String> noIds = Stream.of(options.ignored, options.used, asked.roles())
                .flatMap(List::stream)
                .toList();
        Join join = new Join(tables, new IdSearch(options.ids, List.of(), noIds, List.of()), order);
        Limits.ROWS.named("the number of paired rows in " + tables.get(0).name).check(join.size());

        List<Message> notices = new ArrayList<>(join.notices);
        noteIds(join, options, notices);
        Study study = order == Join.Order.IN_TIME ? asked : asked.withGroups(join, options, notices);
        List<ViewData> views = Views.of(join, options, study.roles(), notices);
        List<Join.Side> side = study.metadata().stream().map(join::side).toList();
        Optional<int[]> groups = study.groups(join, side, notices);
        Covariates covariates = Covariates.of(join.columns(study.removed(), side), notices);
        return new Dataset(
                Samples.of(join),
                views,
                study.labels(join, side, notices),
                groups,
                covariates,
                join.columns(study.described(side), side),
                notices);
    }

    /** A last row that has the sum or the mean of every column is no sample, even without a label. */
    private static Table withoutTotal(Table table) {
        int last = table.blankRows.previousClearBit(table.rows() - 1);
        List<NumericColumn> columns = table.columns.stream()
                .filter(column -> last > 0 && column.words().isEmpty())
                .map(Column::numbers)
                .filter(column -> !column.missing().get(last) && column.varies())
                .toList();
        Predicate<NumericColumn> sums = column -> {
            DoubleSummaryStatistics above = Arrays.stream(column.values(), 0, last)
                    .filter(Double::isFinite)
                    .summaryStatistics();
            return Math.min(
                            Math.abs(column.get(last) - above.getSum()),
                            Math.abs(column.get(last) - above.getAverage()))
                    < ROUNDING * (above.getMax() - above.getMin());
        };
        if (table.isMatrix || columns.size() < LEAST_SUMS || !columns.stream().allMatch(sums)) {
            return table;
        }
        BitSet blank = (BitSet) table.blankRows.clone();
        blank.set(last);
        return table.with(copy -> copy.blankRows = blank)
                .noting(List.of(Message.of(
                        "skipped " + table.rowAxis.place(last) + ", which has the sums or means of the rows above")));
    }

    /** An id that only one table has may be misspelt. */
    private static void noteIds(Join join, ReadOptions options, List<Message> notices) {
        if (options.ids.isEmpty() && join.hasIds() && join.tables.size() > 1) {

            Orientation.notice(join.tables).ifPresent(notices::add);
        }
        for (int t = 0; t < join.tables.size() && join.tables.size() > 1; t++) {
            List<String> alone = join.idsInAtMost(1, t);
            if (!alone.isEmpty()) {
                notices.add(Message.of(join.tables.get(t).name + ": "
                        + (alone.size() == 1 ? "1 row has an id" : alone.size() + " rows have ids")
                        + " that no other table has: " + Names.listed(alone)));
            }
        }
    }

    public int rows() {
        return views.get(0).rows();
    }

    public Dataset with(List<ViewData> others) {
        return new Dataset(samples, others, labels, groups, covariates, metadata, notices);
    }

    /** A column of the metadata, or else of a view. VIEW:COLUMN tells a protein from the gene of the same name. */
    public Column column(String name) {
        OptionalInt described = metadata.header.find(name);
        if (described.isPresent()) {
            return metadata.columns.get(described.getAsInt());
        }
        Map<String, Column> found = new LinkedHashMap<>();
        for (ViewData view : views) {
            String prefix = view.schema.shortName() + ":";
            if (name.startsWith(prefix)) {
                metadata.header
                        .find(name.substring(prefix.length()))
                        .ifPresent(j -> found.put(name, metadata.columns.get(j)));
            }
            for (int j = 0; j < view.width(); j++) {
                String own = view.schema.shortName(j);
                if (Names.has(List.of(own, prefix + own, view.feature(j).toString()), name)) {
                    found.putIfAbsent(prefix + own, view.columns.get(j));
                }
            }
        }
        if (found.size() > 1) {
            throw new InputException("several columns are called " + Names.quoted(name) + "; name one of "
                    + Names.listed(List.copyOf(found.keySet())));
        }
        return found.values().stream()
                .findAny()
                .orElseThrow(() -> new InputException("neither the metadata nor a view has a column "
                        + Names.quoted(name)
                        + (metadata.width() == 0 ? "" : "; the metadata has " + Names.listed(metadata.header.names))));
    }

    /** The views that a sample has, counting from 0. */
    public List<Integer> viewsOf(int row) {
        return IntStream.range(0, views.size())
                .filter(v -> views.get(v).has(row))
                .boxed()
                .toList();
    }

    /** A view learns from another view of the same sample, or from a label. A sample with neither is only classified. */
    public boolean teaches(int row) {
        int sources = labels.classes[row] < 0 ? 0 : 1;
        for (ViewData view : views) {
            sources += view.has(row) ? 1 : 0;
        }
        return sources > 1;
    }

    /** The samples that {@linkplain #teaches teach}, without the later copies of a record that was entered more than once. */
    public int[] distinctRows() {
        int[] rows = IntStream.range(0, rows()).filter(this::teaches).toArray();
        List<double[][]> fingerprints = views.stream()
                .map(view -> Dense.pick(view.fingerprints(), rows))
                .toList();
        return Dense.pick(rows, new RepeatedRecords(fingerprints).kept());
    }
}
