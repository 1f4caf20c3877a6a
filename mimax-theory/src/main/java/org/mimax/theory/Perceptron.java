package org.mimax.theory;

import java.util.List;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.Overlap;

/** The perceptron of eq. (8): qᵉ = q, at the entropy S(q). It is its own single branch. */
final class Perceptron implements Architecture, Branch {
    static final Perceptron INSTANCE = new Perceptron();

    private Perceptron() {}

    /** The derivative of S(q) in the logit of q. */
    static double sphereEntropySlope(Overlap q) {
        return -q.value() * q.value() / 2;
    }

    @Override
    public String name() {
        return "perceptron";
    }

    @Override
    public List<Branch> branchesPerWeight() {
        return List.of(this);
    }

    @Override
    public Overlap effectiveOverlap(Overlap q) {
        return q;
    }

    @Override
    public double entropy(Overlap q) {
        return q.entropy();
    }

    @Override
    public double overlapSlope(Overlap q) {
        return q.value() * q.complement();
    }

    @Override
    public double entropySlope(Overlap q) {
        return sphereEntropySlope(q);
    }

    @Override
    public String toString() {
        return name();
    }
}
