package org.mimax.theory;

import java.util.List;
import java.util.Optional;
import org.mimax.api.Branch;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Phase;
import org.mimax.numerics.Span;

/**
 * The first network in the geometric-mean regime, along x = ln u. Its coordinate is u √(N₂/N₁) → 0, so only the leading
 * terms of its branch remain: qᵉ = γu and the entropy −cu², with c = ¼ for weights on a sphere. Its "overlap" γu has no
 * upper bound and no complement; {@link LinearCoupling} needs neither.
 */
record RescaledAxis(double gamma, double curvature, Phase phase) implements Axis {
    private static final List<Span> SPANS = List.of(new Span(LOWEST, HIGHEST / 2, true, true), Span.BOTTOM);

    static RescaledAxis of(String architecture, Branch branch) {
        RescaledAxis axis = leadingTerms(branch, 0x1p-100);
        RescaledAxis check = leadingTerms(branch, 0x1p-80);
        if (Math.abs(axis.gamma / check.gamma - 1) + Math.abs(axis.curvature / check.curvature - 1) < 1e-9) {
            return axis;
        }
        throw new GeometricMean()
                .refusal(
                        "near q = 0 the first network needs an overlap linear in q and an entropy quadratic in q, and "
                                + architecture + " has not",
                        "perInput");
    }

    private static RescaledAxis leadingTerms(Branch branch, double q) {
        Overlap at = Overlap.of(q);
        return new RescaledAxis(branch.effectiveOverlap(at).value() / q, -branch.entropy(at) / (q * q), branch.phase());
    }

    @Override
    public List<Span> stableSpans() {
        return SPANS;
    }

    @Override
    public List<Span> allSpans() {
        return SPANS;
    }

    @Override
    public Level level(double x) {
        return levelAt(Math.exp(x));
    }

    @Override
    public Optional<Level> level(OrderParameters parameters) {
        return parameters.u().stream().mapToObj(this::levelAt).findAny();
    }

    private Level levelAt(double u) {
        return new Level(gamma * u, 1, -curvature * u * u);
    }

    @Override
    public Margin margin(double x) {
        double u = Math.exp(x);
        return new Margin(gamma * u, 1, 2 * curvature * u / gamma, 1, 1);
    }

    @Override
    public Overlap effectiveOverlap(double x) {
        return Overlap.ZERO;
    }

    @Override
    public double angleSlope(double x) {
        return 0;
    }

    @Override
    public OrderParameters orderParameters(double x) {
        return OrderParameters.rescaled(Math.exp(x));
    }
}
