package org.mimax.theory;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.mimax.api.Architecture;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.Range;
import org.mimax.api.Stretch;
import org.mimax.api.View;
import org.mimax.api.internal.Text;
import org.mimax.theory.curve.Curve;
import org.mimax.theory.landscape.Landscape;
import org.mimax.theory.network.BranchTerm;
import org.mimax.theory.network.EntropyTerm;
import org.mimax.theory.network.ExactCommittee;
import org.mimax.theory.network.NetworkTerm;
import org.mimax.theory.network.PriorPerceptron;
import org.mimax.theory.network.TrueLabels;
import org.mimax.theory.potential.Labels;
import org.mimax.theory.potential.Potential;
import org.mimax.theory.potential.Problem;
import org.mimax.theory.regime.Regime;
import org.mimax.theory.task.BalancedBit;
import org.mimax.theory.task.EqualClasses;
import org.mimax.theory.task.Task;
import org.mimax.theory.task.UnequalClasses;

/**
 * Two networks, a regime, and what the views share: all that fixes a learning curve. Immutable. Its options may be set
 * in any order, and all of them are extensions of the paper.
 */
public final class Setting {
    private static final Task BALANCED = new BalancedBit();

    /** The accuracy of the tables behind priors and labels. */
    private static final double TABULATED = 1e-9;

    /** The networks in their regime, whose branches are checked and traced once for all copies of a setting. */
    private record Scaled(Networks networks, Regime regime, List<EntropyTerm> first, List<EntropyTerm> second) {
        Scaled(Networks networks, Regime regime) {
            this(
                    networks,
                    regime,
                    regime.terms(View.FIRST, networks.get(View.FIRST)),
                    regime.terms(View.SECOND, networks.get(View.SECOND)));
        }

        Stream<Architecture> architectures() {
            return Arrays.stream(View.values()).map(networks::get);
        }
    }

    private final Scaled scaled;
    private final Task task;
    private final double noise;
    private final double labels;

    Setting(Networks networks, Regime regime) {
        this(new Scaled(networks, regime), BALANCED, 0, 0);
    }

    private Setting(Scaled scaled, Task task, double noise, double labels) {
        this.scaled = scaled;
        this.task = task;
        Range noises = task.equals(BALANCED)
                ? Range.NOISE
                : Range.of("with " + task + ", noise", 0, (1 - Task.LEAST_FIDELITY) * task.chance());
        this.noise = noises.check(noise);
        this.labels = labels == 0 ? 0 : Range.LABELS.check(labels);
        scaled.architectures()
                .filter(network -> !task.covers(network) && !TrueLabels.describes(network))
                .findFirst()
                .ifPresent(network -> {
                    throw new IllegalArgumentException("the theory of " + task
                            + " covers perceptrons with Gaussian weights, with or without a spectrum, and known; it does not cover "
                            + network.name());
                });
        if (labels > 0) {
            checkLabels();
        }
    }

    private void checkLabels() {
        scaled.regime().checkLabels();
        if (scaled.architectures().anyMatch(TrueLabels::describes)) {
            throw new IllegalArgumentException(
                    "labels have no meaning beside known, which gives every pair its label already");
        }
    }

    /**
     * Lets the two teachers disagree on a share of the pairs. The student is then the Gibbs student of eq. (3) at the
     * matched temperature; for two even classes, exp(−β) = η/(1 − η).
     *
     * @param noise η, from 0 to 0.998 of the disagreement of independent teachers. That is {@link Range#NOISE} for two
     *     even classes, so a noise above 0.499 has to be set after {@link #classes}
     * @return a copy with that noise
     */
    public Setting noise(double noise) {
        return new Setting(scaled, task, noise, labels);
    }

    /**
     * Adds further pairs that come with their class.
     *
     * @param labels L in the unit of α: 0, or in {@link Range#LABELS}
     * @return a copy with those labels
     * @throws IllegalArgumentException also beside {@link Mimax#known()}, and in the two regimes that are limits
     */
    public Setting labels(double labels) {
        return new Setting(scaled, task, noise, labels);
    }

    /**
     * Makes the two classes unequal. The teachers have a threshold, which the students know.
     *
     * @param share f, the share of one class, in {@link Range#CLASS_SHARE}
     * @return a copy with that share
     * @throws IllegalArgumentException also with more than two classes, or networks other than Gaussian perceptrons
     */
    public Setting classShare(double share) {
        return withTask(UnequalClasses.of(share), UnequalClasses.class);
    }

    /**
     * Makes m equally likely classes. A network then has m weight vectors, and α still counts pairs per input. The
     * curve is less exact: see {@link LearningCurve#accuracy()}.
     *
     * @param classes m, in {@link Range#CLASSES}
     * @return a copy with so many classes
     * @throws IllegalArgumentException also with unequal shares, or networks other than Gaussian perceptrons
     */
    public Setting classes(int classes) {
        return withTask(EqualClasses.of(classes), EqualClasses.class);
    }

    /** Each option replaces a task of its own kind. It leaves another kind alone if it asks for no change. */
    private Setting withTask(Task other, Class<? extends Task> kind) {
        if (task.equals(BALANCED) || kind.isInstance(task)) {
            return new Setting(scaled, other, noise, labels);
        }
        if (other.equals(BALANCED)) {
            return this;
        }
        throw new IllegalArgumentException(
                "the theory does not cover " + task + " together with " + other + ": unequal shares need two classes");
    }

    /** {@return the learning curve; building it solves for every maximum and transition, so keep it for reuse} */
    public LearningCurve curve() {
        return solve();
    }

    Curve solve() {
        double infidelity = noise / task.chance();
        Optional<Labels> labelled = labels == 0 ? Optional.empty() : Optional.of(new Labels(labels, task, infidelity));
        return solve(terms(scaled.first(), labelled), terms(scaled.second(), labelled), infidelity);
    }

    private List<NetworkTerm> terms(List<EntropyTerm> entropies, Optional<Labels> labelled) {
        return entropies.stream()
                .<NetworkTerm>map(term -> term.times(task.freeVectors()))
                .flatMap(term -> labelled.map(given -> given.addedTo(term)).orElse(List.of(term)).stream())
                .toList();
    }

    private Curve solve(List<NetworkTerm> first, List<NetworkTerm> second, double infidelity) {
        Problem problem = new Problem(task, infidelity, scaled.regime().coupling(task, infidelity), scaled.regime());
        List<Potential> potentials = first.stream()
                .flatMap(one -> second.stream().map(two -> new Potential(one, two, problem)))
                .toList();
        double ofTables = scaled.architectures()
                .mapToDouble(network -> network instanceof ExactCommittee exact
                        ? exact.accuracy()
                        : labels > 0 || network instanceof PriorPerceptron ? TABULATED : 0)
                .reduce(0, Math::max);
        return new Curve(
                new Landscape(potentials),
                problem,
                Math.max(task.accuracy(), ofTables),
                Caveats.of(scaled.networks(), scaled.regime(), task),
                toString());
    }

    /** {@return where learning is impossible, weak, hard or easy: all α, in order} */
    public List<Stretch> regions() {
        return solve().regions();
    }

    /**
     * What pairs are worth: the number of labelled pairs that alone, with no other pairs, give an error.
     *
     * @param view which network
     * @param error as in {@link LearningCurve#alphaFor}
     * @param estimator whose error
     * @return the least L, in the unit of α, even where {@link #labels} takes none so large or small; empty if no number
     *     will do
     * @throws IllegalArgumentException where {@link #labels} has no meaning
     */
    public OptionalDouble labelsFor(View view, double error, Estimator estimator) {
        checkLabels();
        List<NetworkTerm> own = terms(view == View.FIRST ? scaled.first() : scaled.second(), Optional.empty());
        List<NetworkTerm> trueLabels =
                List.of(BranchTerm.of(TrueLabels.INSTANCE.branchesPerInput().get(0)));
        return solve(own, trueLabels, Labels.infidelityOfOneView(noise / task.chance()))
                .alphaFor(View.FIRST, error, estimator);
    }

    /**
     * The transitions as the ratio or the noise varies and all else stays as set here. For any other number, see
     * {@link Mimax#phaseDiagram}.
     *
     * @param parameter what varies
     * @param from its least value
     * @param to its greatest value, above {@code from}
     * @param count how many values to sample, from 2 to 10⁴
     * @return the diagram
     * @throws IllegalArgumentException also for the ratio of a regime that has none
     */
    public PhaseDiagram phaseDiagram(PhaseDiagram.Parameter parameter, double from, double to, int count) {
        return switch (parameter) {
            case RATIO ->
                Mimax.phaseDiagramLog(
                        "ratio",
                        Range.RATIO.check(from),
                        to,
                        count,
                        ratio -> new Setting(
                                new Scaled(scaled.networks(), (Regime)
                                        scaled.regime().withRatio(ratio)),
                                task,
                                noise,
                                labels));
            case NOISE -> Mimax.phaseDiagram("noise", from, to, count, this::noise);
        };
    }

    @Override
    public String toString() {
        return scaled.networks() + ", " + scaled.regime() + (task.equals(BALANCED) ? "" : ", " + task)
                + (noise == 0 ? "" : ", noise " + Text.brief(noise))
                + (labels == 0 ? "" : ", labels " + Text.brief(labels));
    }
}
