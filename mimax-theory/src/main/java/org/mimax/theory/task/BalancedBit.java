package org.mimax.theory.task;

import org.mimax.api.Architecture;

/** The paper's task: two equally likely classes. Its g is eq. (9), and its error eq. (7). */
public record BalancedBit() implements SignTask {
    @Override
    public Coupling coupling(double oneMinusLambda) {
        return new BitCoupling(oneMinusLambda);
    }

    @Override
    public boolean covers(Architecture network) {
        return true;
    }

    @Override
    public String toString() {
        return "two even classes";
    }
}
