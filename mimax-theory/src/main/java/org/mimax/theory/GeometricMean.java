package org.mimax.theory;

import java.util.List;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.Overlap;
import org.mimax.api.View;

/** α = P/√(N₁N₂) with N₁ ≫ N₂. The first network never gets far from the start of its first branch. */
record GeometricMean() implements Limit {
    @Override
    public String alphaMeaning() {
        return "P/sqrt(N1 N2)";
    }

    @Override
    public List<Branch> branches(View view, Architecture architecture) {
        refuseKnown(architecture, "perInput");
        List<Branch> all = architecture.branchesPerInput();
        if (view == View.SECOND) {
            return all;
        }
        List<Branch> uninformed = all.stream()
                .filter(branch -> branch.start().equals(Overlap.ZERO)
                        && branch.effectiveOverlap(Overlap.ZERO).equals(Overlap.ZERO))
                .toList();
        if (uninformed.isEmpty() || all.stream().anyMatch(Known::isFreePoint)) {
            throw refusal(architecture.name() + " does not start out uninformed", "perWeightOfSecond or perInput");
        }
        return uninformed;
    }

    @Override
    public boolean pairsDiverge() {
        return true;
    }

    @Override
    public String toString() {
        return "geometric-mean (alpha = P/sqrt(N1 N2), N1 >> N2)";
    }
}
