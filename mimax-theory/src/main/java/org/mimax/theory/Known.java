package org.mimax.theory;

import java.util.List;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Phase;

/** A view that supplies true labels: qᵉ = 1, for no entropy. */
final class Known implements Architecture {
    static final Known INSTANCE = new Known();

    private Known() {}

    /** Whether an architecture is perfect before it has seen a pair. */
    static boolean describes(Architecture architecture) {
        return architecture.branchesPerWeight().stream()
                .anyMatch(branch -> isFreePoint(branch)
                        && branch.effectiveOverlap(Overlap.ONE).equals(Overlap.ONE));
    }

    /** Whether a branch is a single state that costs no entropy. */
    static boolean isFreePoint(Branch branch) {
        return branch.start().equals(Overlap.ONE) && branch.entropy(Overlap.ONE) == 0;
    }

    @Override
    public String name() {
        return "known";
    }

    @Override
    public List<Branch> branchesPerWeight() {
        return List.of(Branch.point(Phase.KNOWN, Overlap.ONE, 0, OrderParameters.of(1)));
    }

    @Override
    public String toString() {
        return name();
    }
}
