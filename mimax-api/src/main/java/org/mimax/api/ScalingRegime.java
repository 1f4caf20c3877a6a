package org.mimax.api;

import java.util.List;

/**
 * How the number of pairs P and the sizes of the networks grow together. It fixes what α means and the unit in which
 * the potential is given. Get one from {@code Mimax}; this interface is not for users to implement.
 */
public interface ScalingRegime {
    /** {@return what α stands for, in ASCII, such as {@code P/N1}} */
    String alphaMeaning();

    /**
     * The branches that a network uses in this regime.
     *
     * @param view which network
     * @param architecture its architecture
     * @return the branches
     * @throws IllegalArgumentException naming the regime probably meant, if this one has no meaning for the network
     */
    List<Branch> branches(View view, Architecture architecture);

    /**
     * The factor of a network's entropy in the potential.
     *
     * @param view which network
     * @return its size in the regime's unit; ∞ for the first network in the two limits
     */
    double entropyWeight(View view);

    /**
     * The same regime at another ratio of sizes.
     *
     * @param ratio from 10⁻⁹ to 10⁹
     * @return the regime
     * @throws IllegalArgumentException if this regime is not set by a ratio
     */
    ScalingRegime withRatio(double ratio);
}
