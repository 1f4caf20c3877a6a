package org.mimax.theory.network;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.Prior;

/** A perceptron whose student knows the teacher's {@link Prior}. Its tables are built on first use. */
public final class PriorPerceptron implements Architecture {
    private final Prior prior;
    private @Nullable List<Branch> branches;

    private PriorPerceptron(Prior prior) {
        this.prior = prior;
    }

    public static Architecture of(Prior prior) {
        return prior.equals(Prior.gaussian()) ? Perceptron.INSTANCE : new PriorPerceptron(prior);
    }

    @Override
    public String name() {
        return prior.name();
    }

    @Override
    public synchronized List<Branch> branchesPerWeight() {
        if (branches == null) {
            branches = List.of(new PriorBranch(ScalarChannel.of(prior)));
        }
        return branches;
    }

    @Override
    public Optional<Prior> prior() {
        return Optional.of(prior);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PriorPerceptron that && prior.equals(that.prior);
    }

    @Override
    public int hashCode() {
        return prior.hashCode();
    }

    @Override
    public String toString() {
        return name();
    }
}
