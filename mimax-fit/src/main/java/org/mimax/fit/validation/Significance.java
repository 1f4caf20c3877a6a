package org.mimax.fit.validation;

import org.mimax.data.Permutations;
import org.mimax.fit.model.FittedModel;

/**
 * The outcome of a test.
 *
 * @param least about the least p-value that the design could have given
 * @param basis what was rearranged, in words
 */
public record Significance(double pValue, double least, String basis) {
    static Significance of(double pValue, double arrangements, String basis) {
        return new Significance(pValue, Math.max(Permutations.LEAST, 1 / arrangements), basis);
    }

    /** Whether the p-value could have been small. */
    public boolean couldShow() {
        return least <= FittedModel.Summary.DOUBTFUL / 2;
    }

    /** Either of two tests, by Bonferroni's rule; one that cannot show anything costs nothing. */
    Significance or(Significance other) {
        if (!couldShow() || !other.couldShow()) {
            return other.least < least ? other : this;
        }
        return new Significance(
                Math.min(1, 2 * Math.min(pValue, other.pValue)),
                2 * Math.min(least, other.least),
                basis + " and on " + other.basis);
    }
}
