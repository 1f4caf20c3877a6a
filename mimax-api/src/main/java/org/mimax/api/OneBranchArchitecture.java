package org.mimax.api;

import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** An architecture that is its own single branch, given by two functions. */
record OneBranchArchitecture(String name, UnaryOperator<Overlap> overlapOf, ToDoubleFunction<Overlap> entropyOf)
        implements Architecture, Branch {
    OneBranchArchitecture {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(overlapOf, "effectiveOverlap");
        Objects.requireNonNull(entropyOf, "entropy");
    }

    @Override
    public List<Branch> branchesPerWeight() {
        return List.of(this);
    }

    @Override
    public Overlap effectiveOverlap(Overlap coordinate) {
        return overlapOf.apply(coordinate);
    }

    @Override
    public double entropy(Overlap coordinate) {
        return entropyOf.applyAsDouble(coordinate);
    }

    @Override
    public String toString() {
        return name;
    }
}
