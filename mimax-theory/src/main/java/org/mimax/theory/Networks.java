package org.mimax.theory;

import java.util.Objects;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.ScalingRegime;
import org.mimax.api.View;
import org.mimax.theory.network.TrueLabels;
import org.mimax.theory.regime.Regime;

/** Two architectures that await a regime. Immutable. */
public final class Networks {
    private final Architecture first;
    private final Architecture second;

    Networks(Architecture first, Architecture second) {
        this.first = Objects.requireNonNull(first, "first");
        // Equal networks share their tables.
        this.second = Objects.requireNonNull(second, "second").equals(first) ? first : second;
        if (TrueLabels.describes(first) && TrueLabels.describes(this.second)) {
            throw new IllegalArgumentException("with two known views there is nothing to learn, in any regime;"
                    + " you probably meant one network beside known, with perInput or perWeight");
        }
    }

    /**
     * Chooses how the number of pairs scales with the networks' sizes.
     *
     * @param regime from {@link Mimax}
     * @return the setting, without noise
     * @throws IllegalArgumentException if the regime has no meaning for these networks, or if an architecture breaks a
     *     rule of {@link Branch}
     */
    public Setting scaling(ScalingRegime regime) {
        if (Objects.requireNonNull(regime, "regime") instanceof Regime own) {
            return new Setting(this, own);
        }
        throw new IllegalArgumentException("regime must be one from Mimax, but was " + regime);
    }

    Architecture get(View view) {
        return view == View.FIRST ? first : second;
    }

    @Override
    public String toString() {
        return first.name() + " and " + second.name();
    }
}
