package org.mimax.theory.network;

import java.util.Optional;
import org.mimax.api.Branch;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Phase;

/**
 * A committee whose units are all alike, along p: q = 0 and qᵉ = 2p/π, at the entropy S(p) per input.
 *
 * @param inputsPerUnit 1 for the entropy per input, 1/K for that per weight
 */
record SymmetricBranch(double inputsPerUnit) implements ClosedFormBranch {
    @Override
    public Overlap effectiveOverlap(Overlap p) {
        return Overlap.of(2 / Math.PI * p.value());
    }

    @Override
    public double entropy(Overlap p) {
        return inputsPerUnit * p.entropy();
    }

    @Override
    public double overlapSlope(Overlap p) {
        return Committee.overlapSlopeAtFixedQ(p);
    }

    @Override
    public double entropySlope(Overlap p) {
        return inputsPerUnit * Perceptron.sphereEntropySlope(p);
    }

    @Override
    public Phase phase() {
        return Phase.SYMMETRIC;
    }

    @Override
    public OrderParameters orderParameters(Overlap p) {
        return OrderParameters.of(Overlap.ZERO, p);
    }

    @Override
    public Optional<Branch> pointAt(OrderParameters parameters) {
        Overlap p = parameters.sum();
        return parameters.q().equals(Overlap.ZERO)
                ? Optional.of(Branch.point(phase(), effectiveOverlap(p), entropy(p), parameters))
                : Optional.empty();
    }
}
