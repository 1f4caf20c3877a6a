package org.mimax.fit.train;

/** Turns a ridge regression's fitted values into each row's prediction from the rows that are independent of it. */
interface LeaveOut {
    /** The covariates take this share of what they could, so that a batch of one row or group leaves no 0/0. */
    double NEARLY_ALL = 1 - 1e-6;

    /** In place, for targets that are rid of their mean and the covariates. */
    void predict(double[][] fitted, double[][] targets, int ridge);

    /** Subtracts from such predictions what the other rows' mean and covariates alone predict, which leaks the row's own target. */
    void undoLeak(double[][] predictions, double[][] targets);
}
