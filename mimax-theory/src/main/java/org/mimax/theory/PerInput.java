package org.mimax.theory;

import java.util.List;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.ScalingRegime;
import org.mimax.api.View;

/** α = P/N₁ at a fixed N₁/N₂. */
record PerInput(double ratio) implements Regime {
    @Override
    public String alphaMeaning() {
        return "P/N1";
    }

    @Override
    public List<Branch> branches(View view, Architecture architecture) {
        return architecture.branchesPerInput();
    }

    @Override
    public double entropyWeight(View view) {
        return view == View.FIRST ? 1 : 1 / ratio;
    }

    @Override
    public ScalingRegime withRatio(double other) {
        return Mimax.perInput(other);
    }

    @Override
    public String toString() {
        return "per-input (alpha = P/N1, N1/N2 = " + Text.brief(ratio) + ")";
    }
}
