package org.mimax.fit.validation;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;

/** Rows in time order, whose neighbours may be alike: the last quarter is held out, and shifted round. */
public record OrderedRows(Strata strata) implements RowDesign {
    /** This share of the rows is skipped, or the first held-out ones would inherit a fit's chance agreement. */
    private static final double GAP = 0.05;

    @Override
    public Holdout split(int[] rows, long seed) {
        int cut = Holdout.cut(rows.length);
        return new Holdout(
                Arrays.copyOf(rows, cut - (int) (GAP * rows.length)),
                Arrays.copyOfRange(rows, cut, rows.length),
                this,
                seed);
    }

    /** The rows are turned round in time, so that another stretch of them is left out. */
    @Override
    public Holdout resample(int[] rows, long seed) {
        return split(Dense.pick(rows, shifted(rows.length, new SplittableRandom(seed).nextInt(rows.length))), seed);
    }

    @Override
    public Significance test(PermutationTest test, SplittableRandom random) {
        return test.byRows(
                strata,
                blocks -> () -> blocks.rearranged(count -> shifted(count, random.nextInt(count))),
                blocks ->
                        blocks.parts().stream().mapToDouble(part -> part.length).reduce(1, (a, b) -> a * b));
    }

    private static int[] shifted(int count, int shift) {
        return IntStream.range(0, count).map(i -> (i + shift) % count).toArray();
    }
}
