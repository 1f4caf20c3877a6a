package org.mimax.fit.validation;

import java.util.SplittableRandom;

/** How rows depend on each other, which decides how they may be split and rearranged for a valid test. */
public interface RowDesign {
    /** With fewer independent units than this, a quarter of them shows too little, and the features of all are tested. */
    int FEW = 48;

    /** About a quarter of the rows is held out. */
    Holdout split(int[] rows, long seed);

    /** Another three quarters for each seed, for a refit. */
    default Holdout resample(int[] rows, long seed) {
        return split(rows, seed);
    }

    Significance test(PermutationTest test, SplittableRandom random);
}
