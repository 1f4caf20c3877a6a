package org.mimax.fit.validation;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Rows in any order: a random quarter is held out, and shuffled. */
public record IndependentRows(Strata strata) implements RowDesign {
    @Override
    public Holdout split(int[] rows, long seed) {
        int[] order = Holdout.shuffled(rows, new SplittableRandom(seed).split());
        int cut = Holdout.cut(rows.length);
        return new Holdout(Arrays.copyOf(order, cut), Arrays.copyOfRange(order, cut, rows.length), this, seed);
    }

    @Override
    public Significance test(PermutationTest test, SplittableRandom random) {
        return test.byRows(strata, blocks -> blocks.shuffles(random), Strata.Blocks::arrangements);
    }
}
