package org.mimax.api;

import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.mimax.api.internal.Range;

/**
 * One network's order parameters. By eq. (10), hidden unit j of a student has overlap p/K + δⱼₖ q with unit k of its
 * teacher. A perceptron has q alone, and p = 0.
 */
public final class OrderParameters {
    private final Overlap q;
    private final Overlap sum;
    private final OptionalDouble u;

    private OrderParameters(Overlap q, Overlap sum, OptionalDouble u) {
        this.q = Objects.requireNonNull(q, "q");
        this.sum = Objects.requireNonNull(sum, "sum");
        this.u = u;
    }

    /**
     * The order parameter of a perceptron.
     *
     * @param q in [0, 1]
     * @return q, with p = 0
     */
    public static OrderParameters of(double q) {
        return of(q, 0);
    }

    /**
     * The order parameters of a committee.
     *
     * @param q in [0, 1]
     * @param p such that p + q is in [0, 1]
     * @return the two
     */
    public static OrderParameters of(double q, double p) {
        return of(
                Overlap.of(Range.of("q", 0, 1).check(q)),
                Overlap.of(Range.of("p + q", 0, 1).check(p + q)));
    }

    /**
     * Order parameters that keep their digits close to 1.
     *
     * @param q the overlap q
     * @param sum the overlap p + q
     * @return the two
     */
    public static OrderParameters of(Overlap q, Overlap sum) {
        return new OrderParameters(q, sum, OptionalDouble.empty());
    }

    /**
     * The order parameter of the first network in the geometric-mean regime, whose q (or p) is u √(N₂/N₁) → 0.
     *
     * @param u in [0, 10¹⁵⁰]
     * @return u, with q = p = 0
     */
    public static OrderParameters rescaled(double u) {
        return new OrderParameters(
                Overlap.ZERO,
                Overlap.ZERO,
                OptionalDouble.of(Range.of("u", 0, 1e150).check(u)));
    }

    /** {@return q, the overlap of a unit with its own counterpart} */
    public Overlap q() {
        return q;
    }

    /** {@return p, the overlap that all units share; it can be slightly negative in a specialised committee} */
    public double p() {
        return q.value() < 0.5 ? sum.value() - q.value() : q.complement() - sum.complement();
    }

    /** {@return p + q} */
    public Overlap sum() {
        return sum;
    }

    /** {@return u for the first network in the geometric-mean regime, and otherwise nothing} */
    public OptionalDouble u() {
        return u;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OrderParameters that && q.equals(that.q) && sum.equals(that.sum) && u.equals(that.u);
    }

    @Override
    public int hashCode() {
        return Objects.hash(q, sum, u);
    }

    @Override
    public String toString() {
        return u.isPresent() ? "u = " + u.getAsDouble() : "q = " + q + ", p = " + p();
    }
}
