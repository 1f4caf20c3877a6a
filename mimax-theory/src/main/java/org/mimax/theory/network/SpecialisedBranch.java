package org.mimax.theory.network;

import java.util.Optional;
import org.mimax.api.Branch;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Phase;
import org.mimax.numerics.Roots;

/**
 * A committee of K specialised units, along q. Stationarity fixes the sum r = p + q, whatever the partner does:
 * r/(1 − r) = (K − 1) q / [(1 − q)(1/√(1 − q²) − 1)].
 *
 * @param inputsPerUnit 1 for the entropy per input, 1/K for that per weight
 */
record SpecialisedBranch(int hiddenUnits, double inputsPerUnit) implements ClosedFormBranch {
    /** Where a specialised branch is cut off. It is unstable below q = 1/√2, and here it has all but met the plateau. */
    static final Overlap LEAST_Q = Overlap.of(0.01);

    private Overlap sum(Overlap q) {
        double cosine = q.cosine();
        double inverseOdds = q.value() * cosine / ((hiddenUnits - 1) * (1 + cosine) * (1 + q.value()));
        return Overlap.of(1 / (1 + inverseOdds), inverseOdds / (1 + inverseOdds));
    }

    /** The derivative of the logit of r in the logit of q. */
    private static double sumSlope(Overlap q) {
        double cosine = q.cosine();
        double square = q.value() * q.value();
        return (square - q.complement()) / (1 + q.value()) - square * q.complement() / (cosine * (1 + cosine));
    }

    @Override
    public Overlap effectiveOverlap(Overlap q) {
        return Committee.effectiveOverlap(q, sum(q));
    }

    @Override
    public double entropy(Overlap q) {
        return entropy(q, sum(q));
    }

    private double entropy(Overlap q, Overlap sum) {
        return inputsPerUnit * Committee.entropy(hiddenUnits, q, sum);
    }

    @Override
    public double overlapSlope(Overlap q) {
        return Committee.overlapSlopeAtFixedSum(q) + Committee.overlapSlopeAtFixedQ(sum(q)) * sumSlope(q);
    }

    @Override
    public double entropySlope(Overlap q) {
        return inputsPerUnit * Committee.entropySlope(hiddenUnits, q, sum(q), sumSlope(q));
    }

    /** Near q = 1/√K the effective overlap turns round, so the branch starts just above that fold. */
    @Override
    public Overlap start() {
        if (overlapSlope(LEAST_Q) > 0.1 * Committee.overlapSlopeAtFixedSum(LEAST_Q)) {
            return LEAST_Q;
        }
        double fold = Roots.between(q -> overlapSlope(Overlap.of(q)), LEAST_Q.value() / 2, Math.sqrt(0.5));
        return Overlap.of(1.1 * fold);
    }

    @Override
    public Phase phase() {
        return Phase.SPECIALISED;
    }

    @Override
    public OrderParameters orderParameters(Overlap q) {
        return OrderParameters.of(q, sum(q));
    }

    @Override
    public Optional<Branch> pointAt(OrderParameters parameters) {
        Overlap q = parameters.q();
        Overlap sum = parameters.sum();
        return Optional.of(Branch.point(phase(), Committee.effectiveOverlap(q, sum), entropy(q, sum), parameters));
    }
}
