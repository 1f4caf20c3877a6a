package org.mimax.fit.validation;

import java.util.SplittableRandom;

/** How rows depend on each other, which decides how they may be split and rearranged for a valid test. */
public interface RowDesign {
    /** About a quarter of the rows is held out. */
    Holdout split(int[] rows, long seed);

    /** An order of the held-out rows, as indices into them, that is as likely as theirs if the views are independent. */
    int[] rearranged(int[] held, SplittableRandom random);
}
