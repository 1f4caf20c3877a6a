package org.mimax.theory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.mimax.api.Asymptote;
import org.mimax.api.CurvePoint;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.NetworkState;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Sweep;
import org.mimax.api.Transition;
import org.mimax.api.View;

/** What every curve promises, checked for one scenario. */
final class Contract {
    private final Scenario scenario;
    private final LearningCurve curve;

    Contract(Scenario scenario) {
        this.scenario = scenario;
        curve = scenario.curve();
    }

    /** Checks the given α, those at a relative distance around each transition and spinodal, and both ends. */
    void checkAround(double alpha, double distance) {
        DoubleStream special = curve.transitions().stream()
                .flatMapToDouble(t -> DoubleStream.concat(DoubleStream.of(t.alpha()), t.spinodalAlpha().stream()))
                .flatMap(at -> DoubleStream.of(at * (1 - distance), at, at * (1 + distance)));
        double[] alphas = DoubleStream.concat(special, DoubleStream.of(0, alpha, alpha * (1 + distance), 1e30))
                .filter(at -> at <= 1e30)
                .sorted()
                .toArray();
        Sweep points = curve.at(alphas);
        points.forEach(this::isFiniteAndOrdered);
        for (int i = 1; i < points.size(); i++) {
            isMonotoneAndConvex(points.get(i - 1), points.get(i));
        }
        everyWayOfAskingAgrees(points);
        uninformedStartIsAMaximum(alphas);
        alphaForInverts(curve.at(alpha));
        alphaForInverts(points.get(points.size() / 2));
        asymptoteIsTheTail();
        if (!scenario.isLimit()) {
            double swappedLabels = scenario.swapped().options().labels();
            if (swappedLabels == 0 || (swappedLabels >= 1e-12 && swappedLabels <= 1e12)) {
                swappingSwaps(points);
            }
            if (scenario.options().labels() == 0) {
                labelsNeverHurt(points);
            }
            if (scenario.isExtended()) {
                noGridPointIsHigher(points);
            }
        }
        if (scenario.hasOnset() && !scenario.isExtended()) {
            onsetIsSharp(distance);
        }
    }

    /** The solver's answer against brute force, on the overlaps of both networks. */
    private void noGridPointIsHigher(Sweep points) {
        List<OrderParameters> first = grid(View.FIRST);
        List<OrderParameters> second = grid(View.SECOND);
        for (OrderParameters one : first) {
            for (OrderParameters two : second) {
                // The potential is linear in α.
                double atZero = curve.potential(0, one, two);
                double slope = (curve.potential(1e30, one, two) - atZero) / 1e30;
                for (CurvePoint point : points) {
                    double potential = atZero + point.alpha() * slope;
                    if (potential > point.potential()) {
                        assertThat(potential)
                                .as("%s and %s against %s", one, two, point)
                                .isLessThanOrEqualTo(point.potential() + gridSlack(point));
                    }
                }
            }
        }
    }

    /** Off its branches, an exact committee's potential is an integral of its own and not its table. */
    private double gridSlack(CurvePoint point) {
        double shortfall = Math.min(point.potential(), -point.logZ());
        return scenario.slack(point.potential()) + (scenario.isExact() ? curve.accuracy() * shortfall : 0);
    }

    private List<OrderParameters> grid(View view) {
        String name = scenario.name(view);
        if (name.equals("known")) {
            return List.of(OrderParameters.of(1));
        }
        if (name.equals("committee")) {
            return List.of(OrderParameters.of(0, scenario.scaling().equals("per-weight") ? 1 : 0.5));
        }
        if (name.startsWith("exact")) {
            return DoubleStream.of(-5, -2, 0, 1, 2, 3, 5, 8, 12, 20)
                    .mapToObj(Overlap::ofLogit)
                    .flatMap(r -> Stream.of(Overlap.ZERO, r.times(r), r).map(q -> OrderParameters.of(q, r)))
                    .filter(state -> state.q().value() == 0 || state.sum().value() > 0.9)
                    .toList();
        }
        // No student knows less than the prior's mean.
        double headStart = Cases.headStart(name);
        return DoubleStream.iterate(-5, x -> x < 24, x -> x + 0.7 + Math.abs(x) / 6)
                .mapToObj(Overlap::ofLogit)
                .filter(q -> q.value() > headStart)
                .map(q -> OrderParameters.of(q, q))
                .toList();
    }

    private double errorSlack(double error) {
        return scenario.tolerance() * error; // with no absolute part, which would excuse every error at large alpha
    }

    private void isFiniteAndOrdered(CurvePoint point) {
        double rounding = scenario.isExtended() ? 1 + 1e-12 : 1;
        double chance = scenario.options().chance() * rounding;
        for (View view : View.values()) {
            NetworkState state = point.network(view);
            assertThat(state.error()).as("%s", point).isBetween(0.0, chance);
            assertThat(state.bayesError()).as("%s", point).isBetween(0.0, state.error());
            assertThat(state.missedShare(Estimator.BAYES)).isBetween(0.0, 1.0);
            assertThat(state.p() + state.q() + state.effectiveOverlap()).isFinite();
        }
        assertThat(point.potential()).isFinite();
        assertThat(point.mutualInformation())
                .isBetween(0.0, Math.log(scenario.options().classes()) * rounding);
        if (scenario.scaling().equals("geometric-mean") && point.alpha() > 0) {
            assertThat(point.logZ()).isEqualTo(Double.NEGATIVE_INFINITY);
        } else {
            assertThat(point.logZ()).isFinite().isLessThanOrEqualTo(0);
        }
    }

    private void isMonotoneAndConvex(CurvePoint low, CurvePoint high) {
        for (View view : View.values()) {
            double before = low.network(view).error();
            assertThat(high.network(view).error())
                    .as("%s to %s", low, high)
                    .isLessThanOrEqualTo(before + errorSlack(before));
        }
        double width = high.alpha() - low.alpha();
        double slack = scenario.slack(high.potential());
        assertThat(high.potential() - low.potential())
                .as("%s to %s", low, high)
                .isBetween(width * low.potentialSlope() - slack, width * high.potentialSlope() + slack);
    }

    private static List<Double> numbers(CurvePoint point) {
        return List.of(point.first().error(), point.second().error(), point.potential(), point.logZ());
    }

    private void everyWayOfAskingAgrees(Sweep points) {
        for (int i = points.size() - 1; i >= 0; i--) {
            CurvePoint point = points.get(i);
            double alpha = point.alpha();
            List<CurvePoint> maxima = curve.maxima(alpha);
            assertThat(numbers(curve.at(alpha))).isEqualTo(numbers(point));
            assertThat(numbers(curve.sample(0, alpha, 2).get(1))).isEqualTo(numbers(point));
            assertThat(numbers(maxima.get(0))).isEqualTo(numbers(point));
            double highest = point.potential() + scenario.slack(point.potential());
            maxima.forEach(maximum -> assertThat(maximum.potential()).isLessThanOrEqualTo(highest));
        }
    }

    private void uninformedStartIsAMaximum(double[] alphas) {
        for (CurvePoint point : curve.fromUninformedStart().at(alphas)) {
            isFiniteAndOrdered(point);
            assertThat(curve.maxima(point.alpha()).stream().map(Contract::numbers))
                    .contains(numbers(point));
        }
    }

    private void alphaForInverts(CurvePoint point) {
        for (View view : View.values()) {
            for (Estimator estimator : Estimator.values()) {
                double error = point.network(view).error(estimator);
                if (error < 1e-60) {
                    continue;
                }
                double needed = curve.alphaFor(view, error, estimator).orElseThrow();
                assertThat(curve.at(needed).network(view).error(estimator))
                        .isLessThanOrEqualTo(error + errorSlack(error));
                if (needed > 0) {
                    assertThat(curve.at(needed * (1 - 1e-10)).network(view).error(estimator))
                            .isGreaterThan(error - errorSlack(error));
                    assertThat(curve.at(needed / 2).network(view).error(estimator))
                            .isGreaterThan(error - errorSlack(error));
                }
            }
        }
    }

    private void asymptoteIsTheTail() {
        for (View view : View.values()) {
            Asymptote law = curve.asymptote(view);
            OptionalDouble needed = curve.alphaFor(view, 1e-60);
            assertThat(needed.isPresent()).isEqualTo(law.limit() == 0);
            needed.ifPresent(this::followsTheAsymptotes);
            if (law.limit() == 0 && law.exponent() > 0) {
                Cases.assertClose(
                        law.coefficient() / Math.pow(needed.orElseThrow(), law.exponent()),
                        1e-60,
                        10 * scenario.tolerance());
            }
        }
    }

    private void followsTheAsymptotes(double alpha) {
        curve.maxima(alpha).forEach(this::isFiniteAndOrdered);
        for (View view : View.values()) {
            Asymptote law = curve.asymptote(view);
            if (alpha > 1e45 && law.limit() == 0) {
                Cases.assertClose(
                        curve.at(alpha).network(view).error(),
                        law.coefficient() / Math.pow(alpha, law.exponent()),
                        10 * scenario.tolerance());
            }
        }
    }

    /** The points of another curve just below and just above a rescaled α. */
    private static List<CurvePoint> around(LearningCurve other, double alpha) {
        return other.at(new double[] {alpha * (1 - 1e-10), Math.min(1e30, alpha * (1 + 1e-10))});
    }

    private void swappingSwaps(Sweep points) {
        LearningCurve swapped = scenario.swapped().curve();
        double factor = scenario.swapFactor();
        for (CurvePoint point : points) {
            if (point.alpha() * factor <= 1e30) {
                List<CurvePoint> images = around(swapped, point.alpha() * factor);
                assertErrorBetween(
                        point.first(), images.get(1).second(), images.get(0).second());
                assertErrorBetween(
                        point.second(), images.get(1).first(), images.get(0).first());
                double slack = scenario.slack(point.potential());
                assertThat(point.potential())
                        .as("%s", point)
                        .isBetween(
                                images.get(0).potential() / factor - slack,
                                images.get(1).potential() / factor + slack);
            }
        }
    }

    private void assertErrorBetween(NetworkState state, NetworkState better, NetworkState worse) {
        double slack = errorSlack(state.error());
        assertThat(state.error()).isBetween(better.error() - slack, worse.error() + slack);
    }

    private void labelsNeverHurt(Sweep points) {
        for (View view : View.values()) {
            if (!scenario.name(view).equals("known")) {
                LearningCurve supervised = scenario.withKnownPartnerOf(view).curve();
                for (CurvePoint point : points) {
                    double best = around(supervised, point.alpha())
                            .get(1)
                            .network(view)
                            .error();
                    assertThat(point.network(view).error())
                            .as("%s", point)
                            .isGreaterThanOrEqualTo(best - errorSlack(best));
                }
            }
        }
    }

    /** To first order in δ the coordinates add up to 2δ and stand in the ratio √(N₂/N₁). */
    private void onsetIsSharp(double distance) {
        double onset = scenario.onset();
        Transition first = curve.transitions().get(0);
        assertThat(first.isContinuous()).isTrue();
        Cases.assertClose(first.alpha(), onset, 1e-14);
        double wanted = Math.max(1e-12, Math.min(1e-7, distance));
        CurvePoint below = curve.at(onset * (1 - wanted));
        CurvePoint above = curve.at(onset * (1 + wanted));
        double delta = (above.alpha() - onset) / onset;
        double total = 1 / Math.sqrt(scenario.inputs(View.FIRST)) + 1 / Math.sqrt(scenario.inputs(View.SECOND));
        for (View view : View.values()) {
            double expected = scenario.gamma(view) * 2 * delta / Math.sqrt(scenario.inputs(view)) / total;
            assertThat(below.network(view).effectiveOverlap()).isZero();
            if (!(scenario.isLimit() && view == View.FIRST)) {
                Cases.assertClose(above.network(view).effectiveOverlap(), expected, 1e-13 / delta);
            }
        }
    }
}
