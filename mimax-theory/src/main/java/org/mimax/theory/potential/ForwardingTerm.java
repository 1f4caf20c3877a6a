package org.mimax.theory.potential;

import java.util.Optional;
import java.util.OptionalDouble;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Phase;
import org.mimax.numerics.Span;
import org.mimax.theory.network.NetworkTerm;

/** A term that is another one, along a coordinate of its own. */
abstract class ForwardingTerm implements NetworkTerm {
    final NetworkTerm inner;

    ForwardingTerm(NetworkTerm inner) {
        this.inner = inner;
    }

    /** The inner term's coordinate. */
    abstract double inward(double x);

    @Override
    public Overlap effectiveOverlap(double x) {
        return inner.effectiveOverlap(inward(x));
    }

    /** It is asked for only far up, where the two coordinates are the same. */
    @Override
    public double angleSlope(double x) {
        return inner.angleSlope(inward(x));
    }

    @Override
    public OrderParameters orderParameters(double x) {
        return inner.orderParameters(inward(x));
    }

    @Override
    public Optional<Slopes> across(double x) {
        return inner.across(inward(x));
    }

    @Override
    public OptionalDouble bayesError(double x) {
        return inner.bayesError(inward(x));
    }

    @Override
    public Phase phase(double x) {
        return inner.phase(inward(x));
    }

    @Override
    public double flat() {
        return Span.FLAT;
    }
}
