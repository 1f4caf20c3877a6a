package org.mimax.fit.validation;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.mimax.data.Permutations;

/** Rows in any order: a random quarter is held out, and shuffled. */
public final class IndependentRows implements RowDesign {
    @Override
    public Holdout split(int[] rows, long seed) {
        int[] order = Holdout.shuffled(rows, new SplittableRandom(seed).split());
        int cut = Holdout.cut(rows.length);
        return new Holdout(Arrays.copyOf(order, cut), Arrays.copyOfRange(order, cut, rows.length), this, seed);
    }

    @Override
    public int[] rearranged(int[] held, SplittableRandom random) {
        return Permutations.shuffle(held.length, random);
    }
}
