package org.mimax.api;

import java.util.Optional;

/** A branch that is a single state. */
record PointBranch(Phase phase, Overlap overlap, double constantEntropy, OrderParameters parameters) implements Branch {
    @Override
    public Overlap effectiveOverlap(Overlap coordinate) {
        return overlap;
    }

    @Override
    public double entropy(Overlap coordinate) {
        return constantEntropy;
    }

    @Override
    public Overlap start() {
        return Overlap.ONE;
    }

    @Override
    public OrderParameters orderParameters(Overlap coordinate) {
        return parameters;
    }

    @Override
    public Optional<Branch> pointAt(OrderParameters given) {
        return given.equals(parameters) ? Optional.of(this) : Optional.empty();
    }

    @Override
    public String toString() {
        return phase + " at " + parameters;
    }
}
