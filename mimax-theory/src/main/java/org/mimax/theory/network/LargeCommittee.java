package org.mimax.theory.network;

import java.util.List;
import java.util.Optional;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Phase;

/**
 * The limit K → ∞ of eq. (11). With P ~ N only the symmetric phase can be afforded. With P ~ KN the sum p + q is 1 for
 * free, which leaves the plateau and a specialised branch at the entropy S(q) per weight.
 */
public final class LargeCommittee implements Architecture {
    public static final LargeCommittee INSTANCE = new LargeCommittee();

    private static final Branch SYMMETRIC = new SymmetricBranch(1);
    private static final Branch PLATEAU =
            Branch.point(Phase.PLATEAU, SYMMETRIC.effectiveOverlap(Overlap.ONE), 0, OrderParameters.of(0, 1));

    private LargeCommittee() {}

    @Override
    public String name() {
        return "committee";
    }

    @Override
    public List<Branch> branchesPerWeight() {
        return List.of(PLATEAU, new Specialised());
    }

    @Override
    public List<Branch> branchesPerInput() {
        return List.of(SYMMETRIC);
    }

    @Override
    public boolean isFinite() {
        return false;
    }

    @Override
    public String toString() {
        return name();
    }

    private static final class Specialised implements ClosedFormBranch {
        /** How far from 1 rounding may leave the sum of a q and a p = 1 − q. */
        private static final double ROUNDING = 1e-15;

        @Override
        public Overlap effectiveOverlap(Overlap q) {
            return Committee.effectiveOverlap(q, Overlap.ONE);
        }

        @Override
        public double entropy(Overlap q) {
            return q.entropy();
        }

        @Override
        public double overlapSlope(Overlap q) {
            return Committee.overlapSlopeAtFixedSum(q);
        }

        @Override
        public double entropySlope(Overlap q) {
            return Perceptron.sphereEntropySlope(q);
        }

        @Override
        public Overlap start() {
            return SpecialisedBranch.LEAST_Q;
        }

        @Override
        public Phase phase() {
            return Phase.SPECIALISED;
        }

        @Override
        public OrderParameters orderParameters(Overlap q) {
            return OrderParameters.of(q, Overlap.ONE);
        }

        @Override
        public Optional<Branch> pointAt(OrderParameters parameters) {
            Overlap q = parameters.q();
            return parameters.sum().complement() <= ROUNDING
                    ? Optional.of(Branch.point(phase(), effectiveOverlap(q), entropy(q), parameters))
                    : Optional.empty();
        }
    }
}
