package org.mimax.theory;

import java.util.List;
import java.util.Optional;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Phase;
import org.mimax.numerics.Span;

/** One branch of one network as the solver sees it: along a logit x, and with its entropy in the regime's unit. */
interface Axis {
    /** The solver's range of logits: q from 10⁻³⁵ to 1 − 10⁻²⁶⁰. Outside it, every quantity is a pure power law. */
    double LOWEST = -80;

    double HIGHEST = 600;

    /** What the potential needs of a network. */
    record Level(double overlap, double complement, double entropy) {}

    /**
     * What the saddle-point equations need of a network.
     *
     * @param price the entropy lost per unit of the angle arcsin qᵉ gained
     * @param priceSlope d ln price/dx
     * @param logitSlope the derivative in x of the logit of qᵉ
     */
    record Margin(double overlap, double complement, double price, double priceSlope, double logitSlope) {}

    /** The spans that can hold a maximum. */
    List<Span> stableSpans();

    /** The spans that can hold any solution. */
    List<Span> allSpans();

    Level level(double x);

    Margin margin(double x);

    /** The level at any order parameters, if this branch covers them. */
    Optional<Level> level(OrderParameters parameters);

    /** The effective overlap to report. */
    Overlap effectiveOverlap(double x);

    /** The derivative in x of the angle arcsin qᵉ that is reported. */
    double angleSlope(double x);

    OrderParameters orderParameters(double x);

    Phase phase();
}
