package org.mimax.fit.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Range;

/**
 * What is known about the samples beside their views: the tables, and the names of the columns that have a role.
 *
 * @param labelTable a table that has only labels
 * @param removed the covariates
 */
public record Study(
        List<Table> metadata,
        Optional<Table> labelTable,
        Optional<String> labelColumn,
        Optional<String> group,
        List<String> removed) {
    /** One group is held out, and training leaves out another. */
    public static final int LEAST_GROUPS = 3;

    /** The columns from which no view learns. */
    List<String> roles() {
        return Stream.of(labelColumn.stream(), group.stream(), removed.stream())
                .flatMap(names -> names)
                .toList();
    }

    /** Refuses a name that no table has. */
    void checkNames(List<Table> views) {
        List<Table> all = Stream.concat(metadata.stream(), views.stream()).toList();
        labelColumn
                .filter(name -> labelTable.isEmpty())
                .ifPresent(name -> Table.checkNames(all, List.of(name), "of labels"));
        Table.checkNames(all, group.stream().toList(), "of groups");
        Table.checkNames(all, removed, "to remove");
    }

    Labels labels(Join join, List<Join.Side> side, List<Message> notices) {
        if (labelTable.isPresent()) {
            return Labels.of(
                    LabelTable.labels(labelTable.get(), labelColumn, join, notices), labelTable.get().name, notices);
        }
        return labelColumn
                .map(name -> Labels.of(
                        join.columns(List.of(name), side).columns.get(0), "the column " + Names.quoted(name), notices))
                .orElseGet(() -> Labels.none(join.size()));
    }

    /** Each sample's group, as a number. */
    Optional<int[]> groups(Join join, List<Join.Side> side, List<Message> notices) {
        return group.map(name -> {
            Column column = join.columns(List.of(name), side).columns.get(0);
            // As group names, 1.1 and 1.10 differ, though they are the same number.
            Categories groups = new Categories(
                    join.size(),
                    i -> column.category(i).matches("\\d+\\.\\d+")
                            ? column.text(i).replace(',', '.')
                            : column.category(i));
            IntStream.range(0, join.size())
                    .filter(i -> groups.codes[i] < 0)
                    .findFirst()
                    .ifPresent(i -> {
                        throw new InputException(Names.quoted(name) + " gives no group to " + join.describe(i)
                                + "; every row needs one");
                    });
            Range.of("the number of groups in " + Names.quoted(name), LEAST_GROUPS, Limits.MOST_ROWS)
                    .check(groups.levels.size());
            notices.add(Message.of("kept together the rows of each of the " + groups.levels.size() + " groups of "
                    + Names.quoted(name)));
            groups.notice(Names.quoted(name)).ifPresent(notices::add);
            return groups.codes;
        });
    }
}
