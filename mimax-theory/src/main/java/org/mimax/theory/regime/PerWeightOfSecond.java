package org.mimax.theory.regime;

import java.util.List;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.View;
import org.mimax.theory.network.TrueLabels;

/** α = P/W₂ with W₁ ≫ W₂ ≫ N₁. The first network can pay no entropy per weight, so it stays on its plateau. */
public record PerWeightOfSecond() implements Limit {
    @Override
    public String alphaMeaning() {
        return "P/W2";
    }

    @Override
    public List<Branch> branches(View view, Architecture architecture) {
        refuseKnown(architecture, "perWeight");
        List<Branch> all = architecture.branchesPerWeight();
        if (view == View.SECOND) {
            return all;
        }
        List<Branch> plateaus = all.stream().filter(TrueLabels::isFreePoint).toList();
        if (plateaus.isEmpty()) {
            throw refusal(
                    "the first network must have a plateau, as the large committee does, and " + architecture.name()
                            + " has none",
                    "geometricMean");
        }
        return plateaus;
    }

    @Override
    public String toString() {
        return "per-weight-of-second (alpha = P/W2, W1 >> W2)";
    }
}
