package org.mimax.theory.network;

import java.util.List;
import java.util.function.Supplier;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.internal.Range;
import org.mimax.numerics.committee.CommitteeTables;

/**
 * A committee of an odd number K of hidden units, without the Gaussian step of eq. (11). Its entropy is the same,
 * (K − 1) S(q) + S(p + q) per input, and it enters the gain through its profile.
 */
public record ExactCommittee(int hiddenUnits) implements Architecture {
    public ExactCommittee {
        if (Range.EXACT_HIDDEN_UNITS.check(hiddenUnits) % 2 == 0) {
            throw new IllegalArgumentException(
                    "an exact committee needs an odd number of hidden units, so that its vote cannot tie, but had "
                            + hiddenUnits);
        }
    }

    /** Three units have a Gauss rule for their fields, and more have a sample. */
    public double accuracy() {
        return hiddenUnits == 3 ? 1e-4 : 1e-2;
    }

    @Override
    public String name() {
        return "exact-committee(" + hiddenUnits + ")";
    }

    @Override
    public List<Branch> branchesPerWeight() {
        return branches(1.0 / hiddenUnits);
    }

    @Override
    public List<Branch> branchesPerInput() {
        return branches(1);
    }

    private List<Branch> branches(double inputsPerUnit) {
        return branches(inputsPerUnit, () -> CommitteeTables.of(hiddenUnits));
    }

    List<Branch> branches(double inputsPerUnit, Supplier<CommitteeTables> tables) {
        return List.of(
                new ExactCommitteeBranch.Symmetric(hiddenUnits, inputsPerUnit, tables),
                new ExactCommitteeBranch.Specialised(hiddenUnits, inputsPerUnit, tables));
    }

    @Override
    public String toString() {
        return name();
    }
}
