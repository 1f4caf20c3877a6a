package org.mimax.theory;

import java.util.List;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.ScalingRegime;
import org.mimax.api.View;

/** α = P/W₁ at a fixed W₁/W₂. */
record PerWeight(double ratio) implements Regime {
    @Override
    public String alphaMeaning() {
        return "P/W1";
    }

    @Override
    public List<Branch> branches(View view, Architecture architecture) {
        return architecture.branchesPerWeight();
    }

    @Override
    public double entropyWeight(View view) {
        return view == View.FIRST ? 1 : 1 / ratio;
    }

    @Override
    public ScalingRegime withRatio(double other) {
        return Mimax.perWeight(other);
    }

    @Override
    public String toString() {
        return "per-weight (alpha = P/W1, W1/W2 = " + Text.brief(ratio) + ")";
    }
}
