package org.mimax.theory;

import java.util.List;
import java.util.Optional;
import org.mimax.api.CurvePoint;
import org.mimax.api.OrderParameters;
import org.mimax.api.Phase;
import org.mimax.api.ScalingRegime;
import org.mimax.api.View;
import org.mimax.numerics.GaussianKernel;
import org.mimax.numerics.SaddlePointEquations;
import org.mimax.numerics.SaddlePointSolver;
import org.mimax.numerics.StationaryPoint;
import org.mimax.theory.Axis.Level;
import org.mimax.theory.Axis.Margin;

/** The potential Φ = α g + entropy₁ + entropy₂ of eqs. (8) and (11), on one branch of each network. */
record FreeEnergy(Axis first, Axis second, Coupling coupling, ScalingRegime regime) implements SaddlePointEquations {
    Axis axis(View view) {
        return switch (view) {
            case FIRST -> first;
            case SECOND -> second;
        };
    }

    /** A network is stationary where α times the slope of g equals its price. */
    @Override
    public Balances at(double x1, double x2) {
        Margin one = first.margin(x1);
        Margin two = second.margin(x2);
        GaussianKernel.Slopes slopes = coupling.slopes(one, two);
        return new Balances(balance(one, two, slopes.first()), balance(two, one, slopes.second()));
    }

    private static Balance balance(Margin own, Margin partner, GaussianKernel.Slope slope) {
        return new Balance(
                own.price() / slope.value(),
                own.priceSlope() - slope.ownResponse() * own.logitSlope(),
                -slope.partnerResponse() * partner.logitSlope());
    }

    List<LocalMaximum> maxima() {
        return SaddlePointSolver.maxima(this, first.stableSpans(), second.stableSpans()).stream()
                .map(line -> new LocalMaximum(this, line))
                .toList();
    }

    List<List<CurvePoint>> saddles(double from, double to) {
        return SaddlePointSolver.saddles(this, first.allSpans(), second.allSpans(), from, to).stream()
                .map(line -> line.stream()
                        .<CurvePoint>map(solution -> point(solution, phases(solution)))
                        .toList())
                .toList();
    }

    /** A network that rests at zero overlap is uninformed, whichever branch starts there. */
    List<Phase> phases(StationaryPoint solution) {
        return List.of(phase(first, solution.x1()), phase(second, solution.x2()));
    }

    private static Phase phase(Axis axis, double x) {
        return x == Double.NEGATIVE_INFINITY && axis.level(x).overlap() == 0 ? Phase.UNINFORMED : axis.phase();
    }

    Point point(StationaryPoint solution, List<Phase> phases) {
        double alpha = solution.alpha();
        Level one = first.level(solution.x1());
        Level two = second.level(solution.x2());
        Coupling.Gain gain = coupling.gain(one, two);
        double entropy = one.entropy() + two.entropy();
        double potential = alpha * gain.toPotential() + entropy;
        if (!Double.isFinite(potential)) {
            throw new IllegalStateException("at alpha = " + alpha + " an overlap is too close to 1 for a double");
        }
        double logZ = (alpha == 0 ? 0 : alpha * gain.toLogZ()) + entropy;
        return new Point(this, phases, solution, potential, logZ, gain.toPotential());
    }

    /** The potential at any order parameters, if both branches cover them. */
    Optional<Double> potential(double alpha, OrderParameters parameters1, OrderParameters parameters2) {
        return first.level(parameters1)
                .flatMap(one -> second.level(parameters2)
                        .map(two -> alpha * coupling.gain(one, two).toPotential() + (one.entropy() + two.entropy())));
    }
}
