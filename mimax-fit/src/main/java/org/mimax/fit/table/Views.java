package org.mimax.fit.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Interruption;

/** Makes the views of joined tables: it filters and encodes their columns, and leaves out those that are constant or copied. */
final class Views {
    /** A view before its copied columns are left out. */
    private record Draft(
            String name, Table table, Selection rows, ColumnFilter filter, Map<Feature, NumericColumn> features) {}

    private Views() {}

    /** The roles are the names of columns that are no features, such as labels. */
    static List<ViewData> of(Join join, ReadOptions options, List<String> roles, List<Message> notices) {
        List<Supplier<Draft>> jobs = new ArrayList<>();
        for (int t = 0; t < join.tables.size(); t++) {
            Table table = join.tables.get(t);
            Selection rows = new Selection(join.rows(t), table.rows());
            BitSet barred = table.columnsNamed(
                    Stream.concat(options.ignored.stream(), roles.stream()).toList());
            int id = join.idColumn(t);
            int[] eligible = IntStream.range(0, table.width())
                    .filter(j -> j != id && !barred.get(j))
                    .toArray();
            table.notices.forEach(notice -> notices.add(notice.after(table.name + ": ")));
            if (!table.header.isGiven && !table.isMatrix) {
                notices.add(Message.of(table.name + ": it has no header, so its columns are numbered")
                        .hint("; %s overrules that", "header", true));
            }
            if (options.split.isEmpty()) {
                jobs.add(() -> draft(table.name, table, rows, eligible, options));
                continue;
            }
            List<int[]> parts = Split.columns(table, options.split, eligible);
            IntStream.range(0, parts.size())
                    .forEach(v -> jobs.add(() ->
                            draft(table.name + " (" + options.split.get(v) + ")", table, rows, parts.get(v), options)));
            parts.forEach(part -> Arrays.stream(part).forEach(barred::set));
            List<String> unmatched = Arrays.stream(eligible)
                    .filter(j -> !barred.get(j))
                    .mapToObj(table::columnName)
                    .toList();
            if (!unmatched.isEmpty()) {
                notices.add(
                        Message.of(table.name + ": left out " + Names.listed(unmatched) + " (matched by no pattern)"));
            }
        }
        List<Draft> drafts = jobs.parallelStream().map(Supplier::get).toList();
        CopiedColumns copies =
                new CopiedColumns(drafts.stream().map(Draft::features).toList());
        return IntStream.range(0, drafts.size())
                .mapToObj(v -> finished(drafts.get(v), copies.in(v), notices))
                .toList();
    }

    private static Draft draft(String name, Table table, Selection rows, int[] columns, ReadOptions options) {
        Limits.checkWidth(name, columns.length, table.density());
        ColumnFilter filter = new ColumnFilter(table, options.used);
        Map<Feature, NumericColumn> features = new LinkedHashMap<>();
        for (int j : columns) {
            Interruption.check();
            List<Feature> own = filter.features(j);
            List<NumericColumn> values = List.copyOf(rows.of(new Encoder(own).encode(table, Feature::position)));
            if (values.stream().anyMatch(NumericColumn::varies)) {
                IntStream.range(0, own.size()).forEach(k -> features.put(own.get(k), values.get(k)));
            } else if (!own.isEmpty()) {
                filter.leaveOut(table.columnName(j), "constant");
            }
        }
        return new Draft(name, table, rows, filter, features);
    }

    private static ViewData finished(Draft draft, Set<String> copies, List<Message> notices) {
        Predicate<Feature> isCopy = feature -> copies.contains(feature.column()) && !draft.filter.isAskedFor(feature);
        draft.features.keySet().stream()
                .filter(isCopy)
                .map(Feature::column)
                .distinct()
                .forEach(name -> draft.filter.leaveOut(name, "the same in another view"));
        List<Feature> features =
                draft.features.keySet().stream().filter(isCopy.negate()).toList();
        if (features.isEmpty()) {
            InputException refusal = draft.table
                    .noting(draft.filter.notices())
                    .error("every one of its columns is left out"
                            + (draft.table.rowNames.isPresent() && draft.table.isMatrix
                                    ? "; to do without this view, name each of the others as FILE:PART"
                                    : ""));
            throw draft.features.isEmpty() && draft.table.isMatrix
                    ? refusal
                    : refusal.hint("; %s keeps one", "use", "COLUMN");
        }
        draft.filter.notices().forEach(notice -> notices.add(notice.after(draft.name + ": ")));
        ViewSchema schema = new ViewSchema(draft.name, draft.table.width(), draft.table.header.isGiven, features);
        return new ViewData(
                schema,
                features.stream()
                        .map(feature -> Objects.requireNonNull(draft.features.get(feature)))
                        .toList(),
                draft.table.rowAxis.select(draft.rows.indices));
    }
}
