package org.mimax.simulation.teachers;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Architecture;
import org.mimax.api.View;
import org.mimax.api.internal.Range;
import org.mimax.theory.Mimax;
import org.mimax.theory.Setting;

/**
 * A kind of teachers: all that a learner may know of them, and that their theory needs.
 *
 * @param exact whether committees are compared with their exact theory, and not with eq. (11)
 * @param labels labelled pairs per input of the first view
 * @param copies1 how many views are like the first
 * @param correlation that of the fields, where the views share a continuous feature, and otherwise 0
 */
public record TeacherEnsemble(
        int hiddenUnits,
        boolean exact,
        Side first,
        Side second,
        Classes classes,
        double noise,
        double labels,
        int copies1,
        int copies2,
        double correlation) {
    public TeacherEnsemble {
        Range.COPIES.check(copies1);
        Range.COPIES.check(copies2);
        // Orthonormal units need at least as many inputs as there are units.
        int vectors = Math.max(hiddenUnits, classes.units());
        Range.of("inputs N1", vectors, 1e9).check(first.inputs());
        if (second.known()) {
            second = Side.known(classes);
        } else {
            Range.of("inputs N2", vectors, 1e9).check(second.inputs());
        }
        for (Side side : second.known() ? List.of(first) : List.of(first, second)) {
            String network = side.prior().name() + " on " + side.inputs() + " inputs";
            Range.of("the number of weights that count, in " + network + ",", vectors, 1e9)
                    .check(side.effectiveWeights());
        }
    }

    /** Two networks of the paper's task. */
    public static TeacherEnsemble of(int hiddenUnits, Side first, Side second) {
        return new TeacherEnsemble(hiddenUnits, false, first, second, Classes.BALANCED, 0, 0, 1, 1, 0);
    }

    public Side side(View view) {
        return view == View.FIRST ? first : second;
    }

    public int views() {
        return copies1 + copies2;
    }

    /** The first and the second view come first, then the copies of the first, and then those of the second. */
    public Side side(int view) {
        return view == 1 || view > copies1 ? second : first;
    }

    public List<Side> sides() {
        return IntStream.range(0, views()).mapToObj(this::side).toList();
    }

    /** The sum over the views of a function of their numbers of inputs. */
    public double sum(IntToDoubleFunction ofInputs) {
        return sides().stream().mapToInt(Side::inputs).mapToDouble(ofInputs).sum();
    }

    public double inputs() {
        return sum(inputs -> inputs);
    }

    /** No exact theory covers large committees, and the approximate one is only for those who ask for it. */
    public boolean hasTheory() {
        return !exact || hiddenUnits <= Range.MOST_EXACT_UNITS;
    }

    /** The theory's setting, with α = P/N₁. It refuses what the theory does not cover. Unless they {@link #hasTheory}, it serves only for that. */
    public Setting setting() {
        Setting plain = Mimax.networks(network(first), network(second))
                .scaling(Mimax.perInput((double) first.inputs() / second.inputs()))
                .classes(classes.count())
                .classShare(classes.share())
                .noise(noise)
                .labels(labels)
                .copies(copies1, copies2);
        return correlation > 0 ? plain.correlation(correlation) : plain;
    }

    private Architecture network(Side side) {
        if (side.known()) {
            return Mimax.known();
        }
        if (hiddenUnits == 1) {
            return Mimax.perceptron(side.prior());
        }
        return exact && hasTheory() ? Mimax.exactCommittee(hiddenUnits) : Mimax.approximateCommittee(hiddenUnits);
    }

    public int labelledPairs() {
        return (int) Range.of("the number of labelled pairs", 0, 1e9).check(Math.rint(labels * first.inputs()));
    }

    /** λ: the two teachers give the same class with this probability, and independent ones otherwise. */
    public double lambda() {
        return 1 - noise / classes.chance();
    }

    /** Whether they are the two perceptrons that the theory of a loss needs, whatever their noise or correlation. */
    public boolean arePlainPerceptrons() {
        return hiddenUnits == 1
                && classes.isBalancedBit()
                && labels == 0
                && !second.known()
                && sides().stream().allMatch(side -> side.prior().isGaussian() && side.isWhite());
    }

    /** Whether nothing tells a student which class is which. */
    public boolean leavesNamesOpen() {
        return hasUnnamedClasses()
                && sides().stream().allMatch(side -> side.prior().isSymmetric());
    }

    /** Whether an error is taken at the best naming of the classes, since neither labels nor shares name them. */
    public boolean hasUnnamedClasses() {
        return labelledPairs() == 0 && classes.share() == 0.5 && !second.known();
    }

    public Teacher teacher(View view, long seed) {
        return teacher(view == View.FIRST ? 0 : 1, seed);
    }

    public Teacher teacher(int view, long seed) {
        Side side = side(view);
        if (side.known()) {
            return new Teacher(classes.ofLabels(), side.deviations(), classes);
        }
        UniformRandomProvider random = Randomness.TEACHERS.stream(seed, view + 1L);
        double[][] weights = side.draw(Math.max(hiddenUnits, classes.freeVectors()), random);
        return new Teacher(classes.network(weights), side.deviations(), classes);
    }

    @Override
    public String toString() {
        boolean alike = second.known() || first.prior().equals(second.prior());
        String priors =
                first.prior().name() + (alike ? "" : " and " + second.prior().name());
        String networks = hiddenUnits == 1 ? priors + " teachers" : "committee teachers of " + hiddenUnits + " units";
        return networks + " on " + first.inputs()
                + (second.known() ? " inputs beside known" : " and " + second.inputs() + " inputs")
                + (classes.count() > 2 ? ", " + classes.count() + " classes" : "")
                + (classes.share() == 0.5 ? "" : ", class share " + classes.share())
                + (labels == 0 ? "" : ", labels " + labels)
                + (views() == 2 ? "" : ", copies " + copies1 + " and " + copies2)
                + (correlation > 0 ? ", correlation " + correlation : ", noise " + noise);
    }
}
