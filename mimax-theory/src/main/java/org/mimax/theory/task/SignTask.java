package org.mimax.theory.task;

import org.mimax.api.Overlap;
import org.mimax.numerics.GaussianKernel;

/** A task whose two classes are the signs of a Gaussian field, so that its error is eq. (7). */
interface SignTask extends Task {
    @Override
    default double[] shares() {
        return new double[] {0.5, 0.5};
    }

    @Override
    default Overlap correlation(Overlap q) {
        return q.arcsine();
    }

    @Override
    default double correlationSlope(double angle) {
        return 2 / Math.PI;
    }

    @Override
    default double correlationBend(double angle) {
        return 0;
    }

    @Override
    default double chance() {
        return 0.5;
    }

    @Override
    default double accuracy() {
        return 1e-11;
    }

    @Override
    default double information(Overlap lambda) {
        return GaussianKernel.information(lambda.value(), lambda.complement());
    }
}
