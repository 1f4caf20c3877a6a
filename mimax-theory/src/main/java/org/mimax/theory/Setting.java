package org.mimax.theory;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.LearningCurve;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.Range;
import org.mimax.api.ScalingRegime;
import org.mimax.api.View;

/** Two networks, a regime and a level of noise: all that fixes a learning curve. Immutable. */
public final class Setting {
    private final Networks networks;
    private final ScalingRegime regime;
    private final double noise;
    private final List<Axis> firstAxes;
    private final List<Axis> secondAxes;

    Setting(Networks networks, ScalingRegime regime) {
        this(networks, regime, 0, axes(networks, regime, View.FIRST), axes(networks, regime, View.SECOND));
    }

    private Setting(
            Networks networks, ScalingRegime regime, double noise, List<Axis> firstAxes, List<Axis> secondAxes) {
        this.networks = networks;
        this.regime = regime;
        this.noise = noise;
        this.firstAxes = firstAxes;
        this.secondAxes = secondAxes;
    }

    private static List<Axis> axes(Networks networks, ScalingRegime regime, View view) {
        Architecture architecture = networks.get(view);
        List<Branch> branches = regime.branches(view, architecture);
        BranchContract.check(architecture.name(), branches);
        boolean vanishing = regime.pairsDiverge() && view == View.FIRST;
        return branches.stream()
                .<Axis>map(branch -> vanishing
                        ? RescaledAxis.of(architecture.name(), branch)
                        : new BranchAxis(branch, regime.entropyWeight(view)))
                .toList();
    }

    /**
     * Lets the two teachers disagree on a share of the pairs. The student is then the Gibbs student of eq. (3) at the
     * matched temperature, exp(−β) = η/(1 − η). An extension of the paper.
     *
     * @param noise η, in {@link Range#NOISE}
     * @return a copy with that noise
     */
    public Setting noise(double noise) {
        return new Setting(networks, regime, Range.NOISE.check(noise), firstAxes, secondAxes);
    }

    /** {@return the learning curve; building it solves for every maximum and transition, so keep it for reuse} */
    public LearningCurve curve() {
        Coupling coupling = regime.pairsDiverge() ? new LinearCoupling(noise) : new GaussianCoupling(noise);
        List<FreeEnergy> energies = new ArrayList<>();
        for (Axis first : firstAxes) {
            for (Axis second : secondAxes) {
                energies.add(new FreeEnergy(first, second, coupling, regime));
            }
        }
        return Curve.global(new Landscape(energies), regime, toString());
    }

    /**
     * The transitions as the ratio or the noise varies and all else stays as set here. An extension of the paper.
     *
     * @param parameter what varies
     * @param from its least value
     * @param to its greatest value, above {@code from}
     * @param count how many values to sample, from 2 to 10⁴
     * @return the diagram
     * @throws IllegalArgumentException also for the ratio of a regime that has none
     */
    public PhaseDiagram phaseDiagram(PhaseDiagram.Parameter parameter, double from, double to, int count) {
        DoubleFunction<Setting> varied = switch (parameter) {
            case RATIO -> ratio -> networks.scaling(regime.withRatio(ratio)).noise(noise);
            case NOISE -> this::noise;
        };
        return new PhaseScan(parameter, value -> varied.apply(value).curve().transitions())
                .diagram(from, to, count, regime.alphaMeaning());
    }

    @Override
    public String toString() {
        return networks + ", " + regime + (noise == 0 ? "" : ", noise " + Text.brief(noise));
    }
}
