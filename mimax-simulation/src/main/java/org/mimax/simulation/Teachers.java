package org.mimax.simulation;

import java.util.function.Consumer;
import java.util.function.Function;
import org.mimax.api.Architecture;
import org.mimax.api.LearningCurve;
import org.mimax.api.Prior;
import org.mimax.api.View;
import org.mimax.api.internal.Range;
import org.mimax.data.Memory;
import org.mimax.simulation.learners.Origin;
import org.mimax.simulation.teachers.Classes;
import org.mimax.simulation.teachers.GeneralisationError;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.teachers.Side;
import org.mimax.simulation.teachers.Teacher;
import org.mimax.simulation.teachers.TeacherEnsemble;
import org.mimax.theory.Mimax;
import org.mimax.theory.Setting;
import org.mimax.theory.network.Committee;
import org.mimax.theory.network.ExactCommittee;

/**
 * The two teachers of eq. (4), which make pairs for a learner and judge what it found. The inputs are Gaussian, and the
 * two views share nothing but the teachers' output. Immutable: each fluent call returns a copy.
 */
public final class Teachers {
    final TeacherEnsemble kind;
    final long seed;

    Teachers(TeacherEnsemble kind, long seed) {
        this.kind = kind;
        this.seed = seed;
    }

    /**
     * Two random perceptrons, with seed 0 and no noise.
     *
     * @param inputs1 N₁
     * @param inputs2 N₂
     * @return the teachers
     */
    public static Teachers perceptrons(int inputs1, int inputs2) {
        return of(Mimax.perceptron(), Mimax.perceptron(), inputs1, inputs2);
    }

    /**
     * Two perceptrons of any kind, two equal committees of a finite K, or one of those beside {@link Mimax#known()}; with
     * seed 0 and no noise. A known view's row is its class alone: ±1 for two even classes. Each value of a prior gets its exact share of the weights,
     * and a spectrum is cut into N equal slices, whose means are the variances of the inputs.
     *
     * @param first such as {@code sparsePerceptron(0.1)}
     * @param second a perceptron may be of another kind
     * @param inputs1 N₁
     * @param inputs2 N₂; ignored for a known view
     * @return the teachers
     * @throws IllegalArgumentException for any other networks
     */
    public static Teachers of(Architecture first, Architecture second, int inputs1, int inputs2) {
        int units = first instanceof ExactCommittee exact
                ? exact.hiddenUnits()
                : first instanceof Committee committee ? checkCommittee(committee.hiddenUnits()) : 1;
        boolean known = second.equals(Mimax.known());
        boolean covered = units > 1
                ? known || second.equals(first)
                : first.prior().isPresent() && (known || second.prior().isPresent());
        if (!covered) {
            throw new IllegalArgumentException(
                    "teachers are two perceptrons of any kind, two equal finite committees, or one of"
                            + " those and then known, but were " + first.name() + " and " + second.name());
        }
        Side one = new Side(first.prior().orElse(Prior.gaussian()), inputs1);
        Side two = new Side(second.prior().orElse(Prior.gaussian()), inputs2, known);
        return new Teachers(
                new TeacherEnsemble(units, first instanceof ExactCommittee, one, two, Classes.BALANCED, 0, 0, 1, 1, 0),
                0);
    }

    /**
     * Two random committees with orthonormal units, with seed 0 and no noise. Their theory is that of {@link Mimax#exactCommittee}, and there is none for a K over 31.
     *
     * @param hiddenUnits K, odd and at least 3
     * @param inputs1 N₁, at least K
     * @param inputs2 N₂, at least K
     * @return the teachers
     */
    public static Teachers committees(int hiddenUnits, int inputs1, int inputs2) {
        return new Teachers(
                new TeacherEnsemble(
                        checkCommittee(hiddenUnits),
                        true,
                        new Side(Prior.gaussian(), inputs1),
                        new Side(Prior.gaussian(), inputs2),
                        Classes.BALANCED,
                        0,
                        0,
                        1,
                        1,
                        0),
                0);
    }

    static int checkCommittee(int hiddenUnits) {
        if (Range.HIDDEN_UNITS.check(hiddenUnits) % 2 == 0) {
            throw new IllegalArgumentException(
                    "hidden units K must be odd, so that no vote ties, but was " + hiddenUnits);
        }
        return hiddenUnits;
    }

    /**
     * Lets the teachers disagree on a share of the pairs.
     *
     * @param noise η, as in {@link Setting#noise}
     * @return a copy with that noise
     */
    public Teachers noise(double noise) {
        return with(kind.classes(), noise, kind.labels(), setting -> setting.noise(noise));
    }

    /**
     * Adds further pairs that come with their class to every draw.
     *
     * @param labels their number over N₁, as in {@link Setting#labels}; it is rounded to whole pairs
     * @return a copy with those labels
     */
    public Teachers labels(double labels) {
        return with(kind.classes(), kind.noise(), labels, setting -> setting.labels(labels));
    }

    /**
     * Makes the two classes unequal.
     *
     * @param share that of the output +1, as in {@link Setting#classShare}
     * @return a copy with that share
     */
    public Teachers classShare(double share) {
        Classes unequal = new Classes(classCount(), share);
        return with(unequal, kind.noise(), kind.labels(), setting -> setting.classShare(share));
    }

    /**
     * Makes m equally likely classes.
     *
     * @param classes m, as in {@link Setting#classes}
     * @return a copy with so many classes
     */
    public Teachers classes(int classes) {
        Classes several = new Classes(classes, kind.classes().share());
        return with(several, kind.noise(), kind.labels(), setting -> setting.classes(classes));
    }

    /**
     * Gives each sample more views, each with a teacher of its own. The learners {@code amp} and {@code online} use all of
     * them. Data, fits and errors show one view of each kind.
     *
     * @param first how many views are like the first, as in {@link Setting#copies}
     * @param second how many are like the second
     * @return a copy with those views
     */
    public Teachers copies(int first, int second) {
        kind.setting().copies(first, second);
        return new Teachers(
                new TeacherEnsemble(
                        kind.hiddenUnits(),
                        kind.exact(),
                        kind.first(),
                        kind.second(),
                        kind.classes(),
                        kind.noise(),
                        kind.labels(),
                        first,
                        second,
                        kind.correlation()),
                seed);
    }

    /**
     * Lets the views share a continuous feature: the teachers' fields are jointly Gaussian. The learners {@code amp} and {@code cca} have a theory of it.
     *
     * @param correlation ρ, as in {@link Setting#correlation}
     * @return a copy with that correlation
     */
    public Teachers correlation(double correlation) {
        kind.setting().correlation(correlation);
        return new Teachers(
                new TeacherEnsemble(1, false, kind.first(), kind.second(), Classes.BALANCED, 0, 0, 1, 1, correlation),
                seed);
    }

    /** The theory has the rules of what goes together, and refuses the rest. */
    private Teachers with(Classes classes, double noise, double labels, Consumer<Setting> sameChange) {
        sameChange.accept(kind.setting());
        TeacherEnsemble other = new TeacherEnsemble(
                kind.hiddenUnits(),
                kind.exact(),
                kind.first(),
                kind.second(),
                classes,
                noise + 0.0,
                labels + 0.0,
                kind.copies1(),
                kind.copies2(),
                kind.correlation());
        return new Teachers(other, seed);
    }

    /**
     * Other teachers of the same kind.
     *
     * @param seed chooses their weights
     * @return a copy with that seed
     */
    public Teachers seed(long seed) {
        return new Teachers(kind, seed);
    }

    /**
     * Draws pairs. Their distribution is known, so the learners take them as they are, as the theory assumes.
     *
     * @param pairs P; with the labelled pairs, which come after them, at least 2
     * @param sampleSeed chooses the pairs; another one gives pairs to hold out
     * @return the pairs
     * @throws IllegalArgumentException with the amount needed, if they cannot fit in memory
     */
    public PairedData draw(int pairs, long sampleSeed) {
        Range.of("pairs", leastPairs(), 1e9).check(pairs);
        Memory.require(bytes((double) pairs + kind.labelledPairs()), "drawing " + pairs + " pairs");
        return new PairedData(Pairs.draw(kind, seed, pairs, sampleSeed), Origin.DRAWN);
    }

    /** {@return the least number of pairs that can be drawn: 2, less the labelled ones} */
    public int leastPairs() {
        return Math.max(0, 2 - kind.labelledPairs());
    }

    int pairsAt(double alpha) {
        double pairs = Math.rint(Range.ALPHA.check(alpha) * inputs(View.FIRST));
        return (int) Range.of("the number of pairs at alpha = " + alpha, leastPairs(), 1e9)
                .check(pairs);
    }

    /** So many rows of all views, and the teachers while they are drawn. */
    double bytes(double rows) {
        return Pairs.bytes(rows + 2.0 * (kind.hiddenUnits() + classCount()), kind);
    }

    /**
     * One of the teachers.
     *
     * @param view which one
     * @return its network
     */
    public Network network(View view) {
        Memory.require(bytes(0), "a teacher");
        return new Network(kind.teacher(view, seed).units(), new double[inputs(view)]);
    }

    /**
     * The error of eq. (7). It ignores the common sign, or takes the best naming of the classes, unless labels or unequal
     * shares name them. It is exact for two perceptrons, and otherwise counted on 40,000 fresh inputs.
     *
     * @param view which teacher
     * @param student a network on that view
     * @return the error
     */
    public double error(View view, Network student) {
        Memory.require(bytes(0), "a teacher");
        return errorFunction(view).apply(student).error();
    }

    Function<Network, GeneralisationError> errorFunction(View view) {
        Teacher teacher = kind.teacher(view, seed);
        return student -> {
            if (student.inputs() != inputs(view) || student.classes() != classCount()) {
                throw new IllegalArgumentException("the student must have " + inputs(view) + " inputs and "
                        + classCount() + " classes, but has " + student.inputs() + " and "
                        + student.classes());
            }
            return GeneralisationError.of(teacher, student.units, student.centre, kind.hasUnnamedClasses(), seed);
        };
    }

    /** {@return whether they have a {@link #curve()}, as all do but {@link #committees} of over 31 units} */
    public boolean hasTheory() {
        return kind.hasTheory();
    }

    /**
     * The theory's curve for these teachers.
     *
     * @return the curve, with α = P/N₁
     * @throws IllegalStateException if they have no theory
     */
    public LearningCurve curve() {
        if (!hasTheory()) {
            throw new IllegalStateException("no exact theory covers " + kind
                    + "; for eq. (11), give Teachers.of two of approximateCommittee(K)");
        }
        return kind.setting().curve();
    }

    /**
     * The size of a view.
     *
     * @param view which view
     * @return its number of inputs, N
     */
    public int inputs(View view) {
        return kind.side(view).inputs();
    }

    /** {@return the number of hidden units K; 1 for perceptrons} */
    public int hiddenUnits() {
        return kind.hiddenUnits();
    }

    /** {@return the number of classes} */
    public int classCount() {
        return kind.classes().count();
    }

    @Override
    public String toString() {
        return kind + ", seed " + seed;
    }
}
