package org.mimax.theory.student;

import org.mimax.api.CurvePoint;
import org.mimax.api.NetworkState;
import org.mimax.api.OrderParameters;
import org.mimax.api.Overlap;
import org.mimax.api.Phase;
import org.mimax.api.View;
import org.mimax.api.internal.Text;
import org.mimax.numerics.GaussianKernel;

/** A student's state as users see it. Where replica symmetry fails, all but the replicon is NaN, unless that solution was asked for. */
public final class StudentPoint implements CurvePoint {
    private static final Phase UNSOLVED = Phase.named("unsolved");

    private final StudentProblem problem;
    private final double alpha;
    private final State state;
    private final boolean isStated;

    StudentPoint(StudentProblem problem, double alpha, State state, boolean symmetric) {
        this.problem = problem;
        this.alpha = alpha;
        this.state = state;
        isStated = (symmetric || state.isStable())
                && !Double.isNaN(state.fields().get(0).tau());
    }

    private double stated(double value) {
        return isStated ? value : Double.NaN;
    }

    @Override
    public double alpha() {
        return alpha;
    }

    @Override
    public NetworkState network(View view) {
        return new Network(view);
    }

    @Override
    public double replicon() {
        return state.replicon();
    }

    @Override
    public boolean isStable() {
        return state.isStable();
    }

    @Override
    public double trainingLoss() {
        return stated(state.loss());
    }

    @Override
    public double mutualInformation() {
        double correlation = problem.lambda() * (1 - 2 * first().error()) * (1 - 2 * second().error());
        return isStated ? GaussianKernel.information(correlation, 1 - correlation) : Double.NaN;
    }

    @Override
    public double potential() {
        return logZ() - alpha * logWeightByChance();
    }

    @Override
    public double logZ() {
        double entropy = 0;
        for (int view : problem.learning()) {
            Field own = state.fields().get(view);
            entropy += problem.inputs(view)
                    * (Math.log(own.chi()) + own.q() / (1 + own.tau() * own.tau()) / own.chi())
                    / 2;
        }
        return stated(alpha * state.logWeight() + entropy);
    }

    @Override
    public double potentialSlope() {
        return stated(state.logWeight() - logWeightByChance());
    }

    private double logWeightByChance() {
        return Math.log((1 + Math.exp(-problem.student().beta().orElse(Double.NaN))) / 2);
    }

    @Override
    public String toString() {
        if (Double.isNaN(replicon()) && !isStated) {
            return Text.alpha(problem.regime(), alpha)
                    + ": the equations were not solved here; a loss of your own must be smooth";
        }
        String errors = isStated
                ? "errors " + Text.six(first().error()) + " and " + Text.six(second().error()) + ", "
                : "no error is stated, ";
        return Text.alpha(problem.regime(), alpha) + ": " + errors + "replicon " + Text.brief(replicon())
                + (isStable() ? "" : replicon() >= 0 ? " (equal gains are unstable)" : " (replica symmetry fails)");
    }

    private final class Network implements NetworkState {
        private final View view;
        private final Field field;

        /** The cosine R with the teacher's weights, and the sine. */
        private final double cosine;

        private final double sine;

        Network(View view) {
            this.view = view;
            field = state.fields().get(view == View.FIRST ? 0 : 1);
            // A Gibbs student scatters around its mean, whose squared length is q.
            double across = 1 / (1 + field.tau() * field.tau());
            boolean scatters = problem.isGibbs() && field.tau() > 0;
            cosine = stated(scatters ? field.signal() : field.rho());
            sine = field.equals(Field.KNOWN) ? 0 : Math.sqrt(scatters ? field.chi() + field.q() * across : across);
        }

        @Override
        public double error() {
            return Math.atan2(sine, cosine) / Math.PI;
        }

        @Override
        public double bayesError() {
            return problem.matched().at(alpha).network(view).bayesError();
        }

        @Override
        public double effectiveOverlap() {
            return cosine;
        }

        @Override
        public double effectiveOverlapComplement() {
            return sine * sine / (1 + cosine);
        }

        @Override
        public double gain() {
            double own = field.q() < 2 * Equations.VANISHED ? 0 : Math.sqrt(field.q());
            return problem.isGibbs() ? Double.NaN : stated(own);
        }

        @Override
        public OrderParameters orderParameters() {
            if (!isStated) {
                throw new IllegalStateException("no overlap is stated at " + StudentPoint.this);
            }
            Overlap q = problem.isGibbs() ? Overlap.of(field.q(), field.chi()) : Overlap.ONE;
            return OrderParameters.of(q, q);
        }

        @Override
        public Phase phase() {
            return field.equals(Field.KNOWN)
                    ? Phase.KNOWN
                    : !isStated
                            ? Double.isNaN(replicon()) ? UNSOLVED : Phase.BROKEN_SYMMETRY
                            : field.tau() > 0 ? Phase.INFORMED : Phase.UNINFORMED;
        }

        @Override
        public String toString() {
            return phase() + (isStated ? ", error " + Text.six(error()) + ", overlap " + Text.six(cosine) : "");
        }
    }
}
