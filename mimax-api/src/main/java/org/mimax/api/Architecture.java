package org.mimax.api;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * A kind of network, as the theory sees it: the effective overlaps that it can reach, and the entropy that it pays for
 * them. Architectures of one's own are an extension of the paper. The tree committee, for one, is
 *
 * <pre>{@code Architecture tree = Architecture.of("tree", q -> q.arcsine(), q -> q.entropy());}</pre>
 *
 * <p>Implement the interface itself for a network with several branches.
 */
public interface Architecture {
    /**
     * An architecture with one branch and one weight per input. No derivatives are needed; {@link Branch} has the rules.
     *
     * @param name what to call it
     * @param effectiveOverlap qᵉ as a function of the weights' overlap q
     * @param entropy the entropy per weight as a function of q
     * @return the architecture
     */
    static Architecture of(String name, UnaryOperator<Overlap> effectiveOverlap, ToDoubleFunction<Overlap> entropy) {
        return new OneBranchArchitecture(name, effectiveOverlap, entropy);
    }

    /** {@return what to call it} */
    String name();

    /** {@return its branches when the pairs are counted against the weights, with the entropy per weight} */
    List<Branch> branchesPerWeight();

    /** {@return its branches when the pairs are counted against the inputs, with the entropy per input} */
    default List<Branch> branchesPerInput() {
        return branchesPerWeight();
    }

    /** {@return false for a limit with infinitely many weights per input, which has no size in pairs} */
    default boolean isFinite() {
        return true;
    }

    /** {@return the prior of a perceptron, from which teachers can be drawn; by default nothing} */
    default Optional<Prior> prior() {
        return Optional.empty();
    }
}
