package org.mimax.fit.validation;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import org.mimax.data.ContingencyTable;
import org.mimax.fit.model.Ensemble;

/**
 * A fit of all rows, and the test of a fit of some on the others.
 *
 * @param rows how many were fitted, which leaves out records that were entered again, and rows that teach nothing
 * @param learningCurve the held-out information by the rows fitted, if it was asked for
 * @param stability if there were refits
 * @param scores those of the candidates, if there were several
 */
public record ValidatedFit(
        Ensemble ensemble,
        int rows,
        Holdout.Verdict verdict,
        NavigableMap<Integer, Double> learningCurve,
        Optional<Stability> stability,
        List<Score> scores) {
    ValidatedFit among(List<Score> all) {
        return new ValidatedFit(ensemble, rows, verdict, learningCurve, stability, all);
    }

    public boolean isCurved() {
        return ensemble.classifiers.get(0).curve.isPresent();
    }

    public boolean isChosen(Score score) {
        return score.classes() == ensemble.shares.length && score.curved() == isCurved();
    }

    /** How two views' classes go together on the held-out rows; the views are counted from 0. */
    public ContingencyTable agreement(int first, int second) {
        return ContingencyTable.of(
                verdict.classes().get(first), verdict.classes().get(second), ensemble.shares.length);
    }

    public int heldOutRows() {
        return verdict.classes().get(0).length;
    }
}
