package org.mimax.theory;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.mimax.api.Branch;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Phase;
import org.mimax.numerics.Span;

/**
 * The axis of a {@link Branch}.
 *
 * <p>Beside any partner, g is convex in a network's angle arcsin qᵉ. So a maximum can only lie where the price of that
 * angle rises, or at an end of the branch. Those places depend on the branch alone, and are found here once.
 */
final class BranchAxis implements Axis {
    /** The step of the difference for the price's slope. It only steers Newton's method and places spinodals. */
    private static final double STEP = 0x1p-13;

    /** A slope below this is too close to underflow to divide by. */
    private static final double LEAST_SLOPE = 1e-270;

    private final Branch branch;
    private final double weight;
    private final List<Span> stableSpans = new ArrayList<>();
    private final List<Span> allSpans = new ArrayList<>();
    private final Margin bottom;
    private final Margin top;

    BranchAxis(Branch branch, double weight) {
        this.branch = branch;
        this.weight = weight;
        if (branch.start().equals(Overlap.ONE)) {
            // A single state is an end that no gain can pay to leave.
            bottom = top = end(Overlap.ONE, Double.POSITIVE_INFINITY);
            addEnd(Span.BOTTOM);
            return;
        }
        Span extent = extent(branch);
        stableSpans.addAll(extent.whereRising(this::priceSlope));
        allSpans.add(extent);
        top = end(Overlap.ONE, limitOfPrice(extent.to(), 1));
        bottom = extent.endlessBelow() ? end(Overlap.ZERO, limitOfPrice(extent.from(), -1)) : top;
        if (extent.endlessBelow()) {
            addEnd(Span.BOTTOM);
        }
        if (top.price() < Double.POSITIVE_INFINITY) {
            addEnd(Span.TOP);
        }
    }

    static Span widestExtent(Branch branch) {
        boolean fromZero = branch.start().equals(Overlap.ZERO);
        return new Span(fromZero ? LOWEST : branch.start().logit(), HIGHEST, fromZero, true);
    }

    /** False only far out, where a steep power law has run out of exponents. */
    static boolean isTraceable(Branch branch, double x) {
        Overlap at = Overlap.ofLogit(x);
        return Math.abs(x) < 60 || Math.min(branch.overlapSlope(at), -branch.entropySlope(at)) > LEAST_SLOPE;
    }

    private static Span extent(Branch branch) {
        Span widest = widestExtent(branch);
        double from = widest.from();
        double to = widest.to();
        while (!isTraceable(branch, from)) {
            from *= 0.9;
        }
        while (!isTraceable(branch, to)) {
            to *= 0.9;
        }
        return new Span(from, to, widest.endlessBelow(), true);
    }

    private void addEnd(Span end) {
        stableSpans.add(end);
        allSpans.add(end);
    }

    private Margin end(Overlap coordinate, double price) {
        Overlap overlap = branch.effectiveOverlap(coordinate);
        return new Margin(overlap.value(), overlap.complement(), price, 0, 0);
    }

    private double limitOfPrice(double x, int outward) {
        double growth = outward * priceSlope(x);
        return Math.abs(growth) < Span.FLAT ? price(x) : growth > 0 ? Double.POSITIVE_INFINITY : 0;
    }

    private double price(double x) {
        Overlap at = Overlap.ofLogit(x);
        return price(at, branch.effectiveOverlap(at), branch.overlapSlope(at));
    }

    private double price(Overlap at, Overlap overlap, double overlapSlope) {
        return -weight * branch.entropySlope(at) * (overlap.cosine() / overlapSlope);
    }

    private double priceSlope(double x) {
        return Math.log(price(x + STEP) / price(x - STEP)) / (2 * STEP);
    }

    @Override
    public List<Span> stableSpans() {
        return stableSpans;
    }

    @Override
    public List<Span> allSpans() {
        return allSpans;
    }

    @Override
    public Margin margin(double x) {
        if (Double.isInfinite(x)) {
            return x < 0 ? bottom : top;
        }
        Overlap at = Overlap.ofLogit(x);
        Overlap overlap = branch.effectiveOverlap(at);
        double slope = branch.overlapSlope(at);
        return new Margin(
                overlap.value(),
                overlap.complement(),
                price(at, overlap, slope),
                priceSlope(x),
                slope / (overlap.value() * overlap.complement()));
    }

    @Override
    public Level level(double x) {
        Overlap at = Overlap.ofLogit(x);
        // The formula for an entropy need not hold at q = 1 itself, but at a top that can be reached it has levelled
        // off.
        Overlap paidAt = x == Double.POSITIVE_INFINITY ? Overlap.ofLogit(HIGHEST) : at;
        return level(branch.effectiveOverlap(at), branch.entropy(paidAt));
    }

    @Override
    public Optional<Level> level(OrderParameters parameters) {
        return branch.pointAt(parameters)
                .filter(point -> parameters.u().isEmpty())
                .map(point -> level(point.effectiveOverlap(Overlap.ONE), point.entropy(Overlap.ONE)));
    }

    private Level level(Overlap overlap, double entropy) {
        // An infinitely large network that pays nothing per weight pays nothing.
        return new Level(overlap.value(), overlap.complement(), entropy == 0 ? 0 : weight * entropy);
    }

    @Override
    public Overlap effectiveOverlap(double x) {
        return branch.effectiveOverlap(Overlap.ofLogit(x));
    }

    @Override
    public double angleSlope(double x) {
        return branch.overlapSlope(Overlap.ofLogit(x)) / effectiveOverlap(x).cosine();
    }

    @Override
    public OrderParameters orderParameters(double x) {
        return branch.orderParameters(Overlap.ofLogit(x));
    }

    @Override
    public Phase phase() {
        return branch.phase();
    }
}
