package org.mimax.theory.network;

import java.util.List;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Phase;

/** What stands in for a network where a view supplies true labels: qᵉ = 1, for no entropy. */
public final class TrueLabels implements Architecture {
    public static final TrueLabels INSTANCE = new TrueLabels();

    private TrueLabels() {}

    /** Whether an architecture is perfect before it has seen a pair. */
    public static boolean describes(Architecture architecture) {
        return architecture.branchesPerWeight().stream()
                .anyMatch(branch -> isFreePoint(branch)
                        && branch.effectiveOverlap(Overlap.ONE).equals(Overlap.ONE));
    }

    /** Whether a branch is a single state that costs no entropy. */
    public static boolean isFreePoint(Branch branch) {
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
