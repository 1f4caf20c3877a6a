package org.mimax.simulation.learners;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;
import org.mimax.data.Each;
import org.mimax.simulation.teachers.Units;

/**
 * One run of population annealing, from the prior down to the temperature that matches the noise.
 *
 * <p>At zero temperature the students fall into disconnected cells, one for each labelling of the pairs, so no single
 * chain can sample them. A population that is cooled together and resampled weighs the cells correctly, and its
 * weights give ln Z.
 */
final class Annealing {
    private static final double LARGEST_STEP = 0.5;

    /** The effective share of the population that a step in β must keep. */
    private static final double KEPT = 0.9;

    /** A population that is not at zero energy by this β never will be. */
    private static final double HOPELESS_BETA = 30;

    private static final double TARGET_ACCEPTANCE = 0.35;
    private static final double LONGEST_REACH = 3;

    private final UniformRandomProvider random;
    private final int sweeps;
    private List<Walker> population;
    private double beta;
    private double reach = 2;
    double logZ;
    int steps;

    Annealing(double[][][] columns, Gibbs.Effort effort, UniformRandomProvider random) {
        this.random = random;
        sweeps = effort.sweeps();
        population = Stream.generate(() -> new Walker(columns, random))
                .limit(effort.population())
                .toList();
    }

    /** Cools to exp(−β) = η/(1 − η), and says whether it got there. */
    boolean coolTo(double noise, int mostSteps) {
        double target = StrictMath.log((1 - noise) / noise);
        for (; beta < target; steps++) {
            if (steps == mostSteps || (beta > HOPELESS_BETA && target == Double.POSITIVE_INFINITY)) {
                return false;
            }
            boolean frozen =
                    population.stream().filter(walker -> walker.energy() == 0).count() >= KEPT * population.size();
            double next = frozen ? target : Math.min(target, beta + safeStep());
            resample(next - beta);
            beta = next;
            mix();
        }
        return true;
    }

    private int lowestEnergy() {
        return population.stream().mapToInt(Walker::energy).min().orElse(0);
    }

    /** The Boltzmann factors for a step in β, relative to the largest. */
    private double[] weights(double step) {
        int lowest = lowestEnergy();
        double[] energies = population.stream().mapToDouble(Walker::energy).toArray();
        return Each.value(energies, energy -> energy == lowest ? 1 : StrictMath.exp(-step * (energy - lowest)));
    }

    private double safeStep() {
        double step = LARGEST_STEP;
        while (effectiveShare(weights(step)) < KEPT) {
            step *= 0.9;
        }
        return step;
    }

    private static double effectiveShare(double[] weights) {
        double total = Arrays.stream(weights).sum();
        return total * total / Dense.dot(weights, weights) / weights.length;
    }

    /** Systematic resampling: one random offset, then evenly spaced picks. */
    private void resample(double step) {
        double[] weights = weights(step);
        double mean = Arrays.stream(weights).sum() / weights.length;
        logZ += StrictMath.log(mean) - (lowestEnergy() == 0 ? 0 : step * lowestEnergy());
        List<Walker> next = new ArrayList<>();
        double credit = random.nextDouble();
        for (int i = 0; i < weights.length; i++) {
            for (credit += weights[i] / mean; credit >= 1; credit--) {
                next.add(new Walker(population.get(i)));
            }
        }
        population = next;
    }

    private void mix() {
        double acceptance = 0;
        for (Walker walker : population) {
            for (int sweep = 0; sweep < sweeps; sweep++) {
                Interruption.check();
                acceptance += walker.sweep(beta, reach, random) / sweeps / population.size();
            }
        }
        reach = Math.min(LONGEST_REACH, reach * StrictMath.exp(2 * (acceptance - TARGET_ACCEPTANCE)));
    }

    List<Units> sample() {
        return population.get(random.nextInt(population.size())).networks();
    }
}
