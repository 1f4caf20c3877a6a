package org.mimax.simulation;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.mimax.api.Student;
import org.mimax.api.internal.Losses;
import org.mimax.api.internal.Range;
import org.mimax.simulation.amp.Initialisations;
import org.mimax.simulation.amp.MessagePassing;
import org.mimax.simulation.amp.Online;
import org.mimax.simulation.experiments.LearnerLine;
import org.mimax.simulation.learners.Algorithm;
import org.mimax.simulation.learners.Cca;
import org.mimax.simulation.learners.Gibbs;
import org.mimax.simulation.learners.Imax;
import org.mimax.simulation.learners.OwnAlgorithm;
import org.mimax.simulation.learners.Spectral;
import org.mimax.simulation.learners.Training;

/**
 * The entry point for learning: its learners, each a {@link Learner}. All are extensions of the paper,
 * which has no simulations.
 *
 * <pre>{@code
 * var fit = Learners.amp().seed(1).fit(PairedData.of(first, second));
 * int label = fit.first().output(row);
 * }</pre>
 */
public final class Learners {

    private Learners() {}

    /**
     * Approximate message passing for two perceptrons: the one to try first on your own data. It reaches the Bayes curve of the uninformed start, with the prior, the classes and the labels of drawn pairs.
     * Unless told otherwise it assumes a noise of 0.05.
     *
     * @return the learner
     */
    public static Learner amp() {
        return of(new MessagePassing());
    }

    /**
     * Message passing for committees, on pairs that {@link Teachers} drew. It stays on the plateau until that turns
     * unstable, and then reaches the Bayes curve of {@link org.mimax.theory.Mimax#exactCommittee}.
     *
     * @param hiddenUnits K, odd and from 3 to 31
     * @return the learner
     */
    public static Learner amp(int hiddenUnits) {
        int units = Teachers.checkCommittee(
                Range.EXACT_HIDDEN_UNITS.named("hidden units K of amp").check(hiddenUnits));
        return of(new MessagePassing(units, Initialisations.RANDOM));
    }

    /**
     * The best learner that sees each pair once, for perceptrons with Gaussian weights, on pairs that {@link Teachers} drew.
     * In an {@link Experiment} it draws each pair, uses it and drops it. It is compared with the Bayes error of
     * {@link org.mimax.theory.Setting#onePass} from the overlap 1/N. That is only typical of a random start, whose luck
     * shifts a run by a few units of α; {@link Learner#fromOverlap} avoids that.
     *
     * @return the learner
     */
    public static Learner online() {
        return of(new Online(OptionalDouble.empty()));
    }

    /** {@return canonical correlation analysis, the linear baseline; it is compared with {@link CcaTheory}} */
    public static Learner cca() {
        return of(new Cca());
    }

    /** {@return Becker and Hinton's gradient ascent on eq. (1) for two perceptrons. Its gain rises with α, so that its error falls like 1/α; the Gibbs curve is only a guide to it} */
    public static Learner imax() {
        return of(new Imax(1, false, true));
    }

    /**
     * Becker and Hinton's gradient ascent for two committees with orthonormal units.
     *
     * @param hiddenUnits K, odd and at least 3
     * @return the learner
     */
    public static Learner imax(int hiddenUnits) {
        return of(new Imax(Teachers.checkCommittee(hiddenUnits), false, true));
    }

    /**
     * The paper's student, eq. (3), for two perceptrons, by population annealing. It also estimates ln Z, and is compared
     * with the Gibbs curve. Its effort grows with the size, and it equilibrates up to a few dozen inputs. Unless told
     * otherwise it assumes no noise, which means zero temperature.
     *
     * @return the learner
     */
    public static Learner gibbs() {
        return of(new Gibbs(Optional.empty()));
    }

    /**
     * As {@link #gibbs()}, with an effort of your choice.
     *
     * @param population how many students are annealed together, from 10 to 10⁷
     * @param sweeps Metropolis sweeps at each temperature, from 1 to 10⁶
     * @return the learner
     */
    public static Learner gibbs(int population, int sweeps) {
        return of(new Gibbs(Optional.of(new Gibbs.Effort(population, sweeps))));
    }

    /**
     * Trains two perceptrons as a student says, and is compared with that student's curve where that is stable. A loss is minimised
     * by conjugate gradients, at the gains ¼, ½, 1, 2 and so on up to the student's own. A Gibbs student is drawn by {@link #gibbs()}.
     *
     * @param student any student
     * @return the learner
     */
    public static Learner training(Student student) {
        return student.loss().isPresent()
                ? of(new Training(student))
                : student.beta().isPresent()
                        ? gibbs().noise(1 / (1 + Math.exp(student.beta().getAsDouble())))
                        : gibbs();
    }

    /**
     * The minimiser of the quadratic loss with b = 2(1 − 2η)/π, for two perceptrons. It is linear, as CCA is, but starts to learn as early
     * as any learner can: for equal views without noise at α = 2.47, where CCA needs 3.47.
     *
     * @return the learner
     */
    public static Learner spectral() {
        return of(new Spectral());
    }

    /**
     * A learner of your own, for two perceptrons and two even classes. It has no theory.
     *
     * @param name words of letters, digits and {@code .:=+()-_}. A trials file knows the learner by them alone, so change them when you change it
     * @param procedure the training
     * @return the learner
     */
    public static Learner own(String name, Learner.Procedure procedure) {
        return of(new OwnAlgorithm(LearnerLine.OWN + Losses.checkName("learner", name), procedure));
    }

    private static Learner of(Algorithm algorithm) {
        return new Learner(algorithm, 0, OptionalDouble.empty(), OptionalInt.empty());
    }
}
