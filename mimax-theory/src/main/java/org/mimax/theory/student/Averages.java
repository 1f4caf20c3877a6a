package org.mimax.theory.student;

import java.util.Arrays;
import java.util.List;
import org.mimax.numerics.functions.Normal;
import org.mimax.numerics.functions.PolarRule;

/** The averages over both cavity fields that the equations need. Each array has an entry for each view. */
final class Averages {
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
    Averages(PairCost cost, Field first, Field second, double lambda, boolean equal, PolarRule rule) {
        for (int k = 0; k < rule.angles.length; k++) {
            double cos = Math.cos(rule.angles[k]);
            double sin = Math.sin(rule.angles[k]);
            double[][] rays = {{cos, sin}, {cos, -sin}, {sin, cos}, {-sin, cos}};
            int count = equal ? 2 : 4;
            for (double[] ray : Arrays.copyOf(rays, count)) {
                cost.startRay();
                for (int r = 0; r < rule.radii.length; r++) {
                    double weight = rule.angleWeights[k] * rule.radiusWeights[r] / count;
                    add(cost, first, second, lambda, rule.radii[r] * ray[0], rule.radii[r] * ray[1], weight);
                }
            }
        }
        drive[0] *= 2 * lambda * Math.hypot(1, first.tau());
        drive[1] *= 2 * lambda * Math.hypot(1, second.tau());
        for (double[] both : equal ? List.of(drive, squaredForce, work, squaredSlope) : List.<double[]>of()) {
            both[0] = both[1] = (both[0] + both[1]) / 2;
        }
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
