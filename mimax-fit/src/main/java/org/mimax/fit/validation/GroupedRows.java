package org.mimax.fit.validation;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Range;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.Partition;
import org.mimax.fit.table.Study;

/**
 * Rows in groups, such as subjects: a quarter of the groups is held out. Views may agree between the groups, which shuffling
 * whole groups shows, or within them, which shuffling each group's rows does.
 */
public final class GroupedRows implements RowDesign {
    private final int[] groups;
    private final Strata strata;

    public GroupedRows(int[] groups, Strata strata) {
        this.groups = groups;
        this.strata = strata;
    }

    /** As indices into the rows. */
    private List<int[]> groupsOf(int[] rows) {
        return Partition.of(rows.length, k -> groups[rows[k]]);
    }

    @Override
    public Holdout split(int[] rows, long seed) {
        List<int[]> all = groupsOf(rows);
        Range.of("the number of groups with rows that have two views", Study.LEAST_GROUPS, Limits.MOST_ROWS)
                .check(all.size());
        int[] order = Dense.shuffled(all.size(), new SplittableRandom(seed).split());
        int cut = Holdout.cut(order.length);
        Function<IntStream, int[]> rowsOf = chosen ->
                Dense.pick(rows, chosen.flatMap(g -> Arrays.stream(all.get(g))).toArray());
        return new Holdout(
                rowsOf.apply(Arrays.stream(order, 0, cut)),
                rowsOf.apply(Arrays.stream(order, cut, order.length)),
                this,
                seed);
    }

    @Override
    public Significance test(PermutationTest test, SplittableRandom random) {
        int[] held = test.held;
        Strata.Blocks rows = strata.ofRows(held, k -> groups[held[k]]);
        Significance within = Significance.of(
                test.ofClasses(PermutationTest.singly(held.length), rows.shuffles(random)),
                rows.arrangements(),
                held.length + " held-out rows within their groups");
        return between(test, random).or(within);
    }

    private Significance between(PermutationTest test, SplittableRandom random) {
        boolean few = groupsOf(test.all).size() < FEW;
        int[] rows = few ? test.all : test.held;
        List<int[]> units = groupsOf(rows);
        Strata.Blocks blocks =
                strata.of(units.stream().map(unit -> Dense.pick(rows, unit)).toList(), u -> 0);
        Supplier<int[]> orders = blocks.shuffles(random);
        return Significance.of(
                few ? test.ofFeatures(units, orders) : test.ofClasses(units, orders),
                blocks.arrangements(),
                few ? test.basisOfFeatures(units.size() + " groups") : units.size() + " held-out groups");
    }
}
