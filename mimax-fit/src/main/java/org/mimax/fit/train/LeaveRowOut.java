package org.mimax.fit.train;

import org.mimax.api.internal.Dense;
import org.mimax.data.Each;

/** Leave-one-out, by each row's leverage. */
final class LeaveRowOut implements LeaveOut {
    /** For each ridge and row, how much of its own target comes back in its prediction. */
    private final double[][] leverage;

    private final double[] leak;

    LeaveRowOut(double[][] byRow, double[][] shrinkage, double[][] removed) {
        int rows = removed.length;
        // The leverage of the mean and the covariates, times the rows.
        double[] base = Each.value(Dense.squaredLengths(removed), squared -> 1 + NEARLY_ALL * rows * squared);
        leak = Each.value(base, own -> own / (rows - own));
        leverage = Each.row(shrinkage, ridge -> Each.value(base, own -> own / rows));
        for (int i = 0; i < rows; i++) {
            double[] along = Dense.times(shrinkage, Dense.hadamard(byRow[i], byRow[i]));
            for (int ridge = 0; ridge < shrinkage.length; ridge++) {
                leverage[ridge][i] += along[ridge];
            }
        }
    }

    @Override
    public void predict(double[][] fitted, double[][] targets, int ridge) {
        for (int c = 0; c < targets.length; c++) {
            leaveOut(fitted[c], targets[c], leverage[ridge]);
        }
    }

    private static void leaveOut(double[] predicted, double[] target, double[] leverage) {
        for (int i = 0; i < predicted.length; i++) {
            predicted[i] = (predicted[i] - leverage[i] * target[i]) / (1 - leverage[i]);
        }
    }

    @Override
    public void undoLeak(double[][] predictions, double[][] targets) {
        for (int c = 0; c < targets.length; c++) {
            Dense.add(predictions[c], 1, Dense.hadamard(leak, targets[c]));
        }
    }
}
