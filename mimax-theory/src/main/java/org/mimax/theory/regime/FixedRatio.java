package org.mimax.theory.regime;

import java.util.List;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.ScalingRegime;
import org.mimax.api.View;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Text;

/** Pairs counted against the first network's size, at a fixed ratio of the two sizes. */
public record FixedRatio(Size size, double ratio) implements Regime {
    /** What is meant by a network's size. */
    public enum Size {
        INPUTS("per-input", "N"),
        WEIGHTS("per-weight", "W");

        private final String regime;
        private final String symbol;

        Size(String regime, String symbol) {
            this.regime = regime;
            this.symbol = symbol;
        }
    }

    public FixedRatio {
        Range.RATIO.check(ratio);
    }

    @Override
    public String alphaMeaning() {
        return "P/" + size.symbol + "1";
    }

    @Override
    public List<Branch> branches(View view, Architecture architecture) {
        return size == Size.INPUTS ? architecture.branchesPerInput() : architecture.branchesPerWeight();
    }

    @Override
    public double entropyWeight(View view) {
        return view == View.FIRST ? 1 : 1 / ratio;
    }

    @Override
    public ScalingRegime withRatio(double other) {
        return new FixedRatio(size, other);
    }

    @Override
    public String toString() {
        return size.regime + " (alpha = " + alphaMeaning() + ", " + size.symbol + "1/" + size.symbol + "2 = "
                + Text.brief(ratio) + ")";
    }
}
