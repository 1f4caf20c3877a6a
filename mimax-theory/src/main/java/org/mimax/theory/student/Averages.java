package org.mimax.theory.student;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.numerics.functions.Normal;
import org.mimax.numerics.functions.PolarRule;

/** The averages over both cavity fields that the equations need. Each array has an entry for each view. */
final class Averages {
    /** From so many angles on, threads save more than they cost. */
    private static final int MANY_ANGLES = 30;

    /** R̂/a: how strongly the force points along the teacher. */
    final double[] drive = new double[2];

    /** ⟨f²⟩, ⟨fω⟩ and ⟨Fᵢᵢ²⟩. */
    final double[] squaredForce = new double[2];

    final double[] work = new double[2];
    final double[] squaredSlope = new double[2];

    double squaredMixedSlope;
    double loss;
    double logWeight;

    /** For two equal views, half of the octants mirror the others. */
    Averages(Supplier<PairCost> cost, Field first, Field second, double lambda, boolean equal, PolarRule rule) {
        IntStream angles = IntStream.range(0, rule.angles.length);
        // The parts are added in order, so the threads do not change the sums.
        (rule.angles.length >= MANY_ANGLES ? angles.parallel() : angles)
                .mapToObj(k -> new Averages(cost.get(), first, second, lambda, equal ? 2 : 4, rule, k))
                .toList()
                .forEach(this::add);
        drive[0] *= 2 * lambda * Math.hypot(1, first.tau());
        drive[1] *= 2 * lambda * Math.hypot(1, second.tau());
        for (double[] both : equal ? List.of(drive, squaredForce, work, squaredSlope) : List.<double[]>of()) {
            both[0] = both[1] = (both[0] + both[1]) / 2;
        }
    }

    /** The part of one angle, in so many octants. */
    private Averages(PairCost cost, Field first, Field second, double lambda, int octants, PolarRule rule, int angle) {
        double cos = Math.cos(rule.angles[angle]);
        double sin = Math.sin(rule.angles[angle]);
        double[][] rays = {{cos, sin}, {cos, -sin}, {sin, cos}, {-sin, cos}};
        for (double[] ray : Arrays.copyOf(rays, octants)) {
            cost.startRay();
            for (int r = 0; r < rule.radii.length; r++) {
                double weight = rule.angleWeights[angle] * rule.radiusWeights[r] / octants;
                add(cost, first, second, lambda, rule.radii[r] * ray[0], rule.radii[r] * ray[1], weight);
            }
        }
    }

    private void add(Averages part) {
        Dense.add(drive, 1, part.drive);
        Dense.add(squaredForce, 1, part.squaredForce);
        Dense.add(work, 1, part.work);
        Dense.add(squaredSlope, 1, part.squaredSlope);
        squaredMixedSlope += part.squaredMixedSlope;
        loss += part.loss;
        logWeight += part.logWeight;
    }

    private void add(PairCost cost, Field first, Field second, double lambda, double z1, double z2, double plain) {
        double omega1 = Math.sqrt(first.q()) * z1;
        double omega2 = Math.sqrt(second.q()) * z2;
        cost.at(omega1, omega2);
        // The teachers' mean outputs, given the students' fields.
        double sign1 = Normal.meanSign(first.tau() * z1);
        double sign2 = Normal.meanSign(second.tau() * z2);
        drive[0] += plain * cost.force1 * sign2 * Normal.density(first.tau() * z1);
        drive[1] += plain * cost.force2 * sign1 * Normal.density(second.tau() * z2);
        double weight = plain * (1 + lambda * sign1 * sign2);
        squaredForce[0] += weight * cost.force1 * cost.force1;
        squaredForce[1] += weight * cost.force2 * cost.force2;
        work[0] += weight * cost.force1 * omega1;
        work[1] += weight * cost.force2 * omega2;
        squaredSlope[0] += weight * cost.slope11 * cost.slope11;
        squaredSlope[1] += weight * cost.slope22 * cost.slope22;
        squaredMixedSlope += weight * cost.slope12 * cost.slope12;
        loss += weight * cost.loss;
        logWeight += weight * cost.logWeight;
    }
}
