package org.mimax.fit.train;

import java.util.function.UnaryOperator;

/** Ridge regression of centred targets on a view, with a row for each target. A ridge is an index into {@link Tuning#RIDGES}. */
interface Smoother {
    /** A matrix B of so many columns, by its products. */
    record Root(int size, UnaryOperator<double[][]> times, UnaryOperator<double[][]> transposeTimes) {}

    /** Regressions that follow each other, on one thread. Each may use the work of the last. */
    interface Regression {
        /** Each row's prediction from all other rows, or groups, for targets that are rid of the covariates. */
        double[][] leaveOneOut(double[][] targets, int ridge);

        /** The last one's weights on the features. */
        double[][] weights();
    }

    Regression regression();

    /** The weakest ridge at which its predictions can be trusted. */
    default int weakest() {
        return 0;
    }

    /** B Bᵀ is the hat matrix, or near enough for a start, at a ridge that is given as a number. */
    Root root(double ridge);
}
