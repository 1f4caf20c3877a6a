package org.mimax.simulation;

import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.Architecture;
import org.mimax.api.LearningCurve;
import org.mimax.api.Range;
import org.mimax.api.View;
import org.mimax.theory.Mimax;

/**
 * The two teachers of eq. (4), which make pairs for a learner and judge what it found. The inputs are Gaussian, and the
 * two views share nothing but the teachers' output. Immutable: each fluent call returns a copy.
 */
public final class Teachers {
    /** Fresh inputs on which a committee's error is counted: a standard error of at most 0.0025 for one fit. */
    private static final int TEST_INPUTS = 40_000;

    private final int hiddenUnits;
    private final int inputs1;
    private final int inputs2;
    private final double noise;
    private final long seed;

    private Teachers(int hiddenUnits, int inputs1, int inputs2, double noise, long seed) {
        // Orthonormal units need at least as many inputs as there are units.
        Range inputs = Range.of("inputs", hiddenUnits, 1e9);
        this.hiddenUnits = hiddenUnits;
        this.inputs1 = inputs.named("inputs N1").check(inputs1);
        this.inputs2 = inputs.named("inputs N2").check(inputs2);
        this.noise = Range.NOISE.check(noise);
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
        return new Teachers(1, inputs1, inputs2, 0, 0);
    }

    /**
     * Two random committees with orthonormal units, with seed 0 and no noise.
     *
     * @param hiddenUnits K, odd and at least 3
     * @param inputs1 N₁, at least K
     * @param inputs2 N₂, at least K
     * @return the teachers
     */
    public static Teachers committees(int hiddenUnits, int inputs1, int inputs2) {
        return new Teachers(checkCommittee(hiddenUnits), inputs1, inputs2, 0, 0);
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
     * @param noise η, in {@link Range#NOISE}
     * @return a copy with that noise
     */
    public Teachers noise(double noise) {
        return new Teachers(hiddenUnits, inputs1, inputs2, noise, seed);
    }

    /**
     * Other teachers of the same kind.
     *
     * @param seed chooses their weights
     * @return a copy with that seed
     */
    public Teachers seed(long seed) {
        return new Teachers(hiddenUnits, inputs1, inputs2, noise, seed);
    }

    /**
     * Draws pairs. They are known to have zero mean and unit covariance, so the learners take them as they are, as the
     * theory assumes.
     *
     * @param pairs P, at least 2
     * @param sampleSeed chooses the pairs; another one gives pairs to hold out
     * @return the pairs
     * @throws IllegalArgumentException with the amount needed, if they cannot fit in memory
     */
    public PairedData draw(int pairs, long sampleSeed) {
        Range.of("pairs", 2, 2e9).check(pairs);
        Memory.require(bytes(pairs), "drawing " + pairs + " pairs");
        Network teacher1 = network(View.FIRST);
        Network teacher2 = network(View.SECOND);
        UniformRandomProvider random = Randomness.PAIRS.stream(seed, sampleSeed);
        double[][] first = new double[pairs][];
        double[][] second = new double[pairs][];
        for (int i = 0; i < pairs; i++) {
            Interruption.check();
            first[i] = Randomness.gaussians(random, inputs1);
            double[] other = Randomness.gaussians(random, inputs2);
            int flip = random.nextDouble() < noise ? -1 : 1;
            second[i] = Dense.scaled(other, flip * teacher1.output(first[i]) * teacher2.output(other));
        }
        return new PairedData(first, second, true);
    }

    double bytes(int pairs) {
        return PairedData.bytes((double) pairs + hiddenUnits, inputs1, inputs2);
    }

    /**
     * One of the teachers.
     *
     * @param view which one
     * @return its network
     */
    public Network network(View view) {
        Memory.require(Memory.ofMatrix(hiddenUnits + 2.0, inputs(view)), "a teacher");
        UniformRandomProvider random = Randomness.TEACHERS.stream(seed, view == View.FIRST ? 1 : 2);
        return new Network(Randomness.orthonormalRows(random, hiddenUnits, inputs(view)), new double[inputs(view)]);
    }

    /**
     * The error of eq. (7), which ignores the common sign. It is exact for two perceptrons without a bias, and otherwise
     * counted on 40,000 fresh inputs.
     *
     * @param view which teacher
     * @param student a network on that view
     * @return the error, in [0, ½]
     */
    public double error(View view, Network student) {
        Network teacher = network(view);
        if (student.inputs() != teacher.inputs()) {
            throw new IllegalArgumentException(
                    "the student must have " + teacher.inputs() + " inputs, but has " + student.inputs());
        }
        if (hiddenUnits == 1 && student.hiddenUnits() == 1 && student.bias() == 0) {
            double cosine = Math.abs(Dense.dot(teacher.weights(), Dense.unit(student.weights())));
            return StrictMath.acos(Math.min(1, cosine)) / Math.PI;
        }
        UniformRandomProvider random = Randomness.TEST_INPUTS.stream(seed);
        long wrong = Stream.generate(() -> Randomness.gaussians(random, teacher.inputs()))
                .limit(TEST_INPUTS)
                .filter(row -> teacher.output(row) != student.output(row))
                .count();
        return (double) Math.min(wrong, TEST_INPUTS - wrong) / TEST_INPUTS;
    }

    /** {@return the theory's curve for networks of these sizes and this noise, with α = P/N₁} */
    public LearningCurve curve() {
        Architecture architecture = hiddenUnits == 1 ? Mimax.perceptron() : Mimax.committee(hiddenUnits);
        return Mimax.networks(architecture, architecture)
                .scaling(Mimax.perInput((double) inputs1 / inputs2))
                .noise(noise)
                .curve();
    }

    int inputs(View view) {
        return switch (view) {
            case FIRST -> inputs1;
            case SECOND -> inputs2;
        };
    }

    int hiddenUnits() {
        return hiddenUnits;
    }

    double noiseLevel() {
        return noise;
    }

    @Override
    public String toString() {
        return (hiddenUnits == 1 ? "perceptron teachers" : "committee teachers of " + hiddenUnits + " units") + " on "
                + inputs1 + " and " + inputs2 + " inputs, noise " + noise + ", seed " + seed;
    }
}
