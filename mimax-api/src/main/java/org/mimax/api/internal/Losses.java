package org.mimax.api.internal;

import org.mimax.api.Loss;
import org.mimax.api.Loss.Derivatives;

/** The formulas of the built-in losses, and what any other loss gets by default. */
public final class Losses {
    /** The step of the five-point rules, at which truncation and rounding are about equal. */
    private static final double STEP = 0x1p-8;

    private Losses() {}

    /** sp(u₁) + sp(u₂) − sp(u₁ + u₂), with sp(u) = ln(1 + eᵘ). */
    public record Agreement() implements Loss {
        @Override
        public String name() {
            return "agreement";
        }

        @Override
        public double value(double u1, double u2) {
            double one = Math.exp(-Math.abs(u1));
            double two = Math.exp(-Math.abs(u2));
            return (u1 * u2 < 0 ? Math.min(Math.abs(u1), Math.abs(u2)) : 0)
                    + Math.log((1 + one) * (1 + two) / (1 + Math.exp(-Math.abs(u1 + u2))));
        }

        @Override
        public Derivatives derivatives(double u1, double u2) {
            double one = logistic(u1);
            double two = logistic(u2);
            double both = logistic(u1 + u2);
            double mixed = -both * (1 - both);
            return new Derivatives(one - both, two - both, one * (1 - one) + mixed, two * (1 - two) + mixed, mixed);
        }
    }

    /** −tanh u₁ tanh u₂. */
    public record Tanh() implements Loss {
        @Override
        public String name() {
            return "tanh";
        }

        @Override
        public double value(double u1, double u2) {
            return -fastTanh(u1) * fastTanh(u2);
        }

        @Override
        public Derivatives derivatives(double u1, double u2) {
            double one = fastTanh(u1);
            double two = fastTanh(u2);
            double slope1 = 1 - one * one;
            double slope2 = 1 - two * two;
            return new Derivatives(
                    -slope1 * two, -slope2 * one, 2 * one * two * slope1, 2 * one * two * slope2, -slope1 * slope2);
        }
    }

    private static double logistic(double u) {
        return 1 / (1 + Math.exp(-u));
    }

    /** Several times as fast as {@link Math#tanh}. */
    private static double fastTanh(double u) {
        return 2 * logistic(2 * u) - 1;
    }

    /** −u₁u₂ + ½b(u₁² + u₂²). */
    public record Quadratic(double b) implements Loss {
        @Override
        public double value(double u1, double u2) {
            return b * (u1 * u1 + u2 * u2) / 2 - u1 * u2;
        }

        @Override
        public Derivatives derivatives(double u1, double u2) {
            return new Derivatives(b * u1 - u2, b * u2 - u1, b, b, -1);
        }

        @Override
        public String name() {
            return "quadratic:" + b;
        }
    }

    /** Five-point rules along both axes and the diagonal. */
    public static Derivatives differences(Loss loss, double u1, double u2) {
        double centre = loss.value(u1, u2);
        double[] one = along(loss, u1, u2, STEP, 0, centre);
        double[] two = along(loss, u1, u2, 0, STEP, centre);
        double[] both = along(loss, u1, u2, STEP, STEP, centre);
        return new Derivatives(one[0], two[0], one[1], two[1], (both[1] - one[1] - two[1]) / 2);
    }

    private static double[] along(Loss loss, double u1, double u2, double step1, double step2, double centre) {
        double ahead = loss.value(u1 + step1, u2 + step2);
        double behind = loss.value(u1 - step1, u2 - step2);
        double farAhead = loss.value(u1 + 2 * step1, u2 + 2 * step2);
        double farBehind = loss.value(u1 - 2 * step1, u2 - 2 * step2);
        return new double[] {
            (8 * (ahead - behind) - (farAhead - farBehind)) / (12 * STEP),
            (16 * (ahead + behind) - (farAhead + farBehind) - 30 * centre) / (12 * STEP * STEP)
        };
    }

    /** A name must fit into one line of a trials file. */
    public static String checkName(String what, String name) {
        if (name.matches("[\\w.:=+()-]+( [\\w.:=+()-]+)*")) {
            return name;
        }
        throw new IllegalArgumentException("the name of a " + what
                + " must be words of letters, digits and .:=+()-_, but was '" + Text.printable(name) + "'");
    }

    /** Refuses a loss that lacks the symmetries which the theory assumes, or whose derivatives are not its own. */
    public static Loss checked(Loss loss) {
        boolean isBuiltIn = loss instanceof Agreement || loss instanceof Tanh || loss instanceof Quadratic;
        if (checkName("loss", loss.name()).matches("agreement|tanh|quadratic:.*") && !isBuiltIn) {
            throw new IllegalArgumentException(
                    "a loss of your own needs a name of its own, but '" + loss.name() + "' is built in");
        }
        for (double[] u : new double[][] {{0.3, -1.1}, {0.7, 1.9}, {-2.3, 0.4}}) {
            double value = loss.value(u[0], u[1]);
            double asymmetry = Math.abs(loss.value(u[1], u[0]) - value) + Math.abs(loss.value(-u[0], -u[1]) - value);
            if (!(asymmetry <= 1e-9 * (1 + Math.abs(value)))) {
                throw new IllegalArgumentException(
                        "a loss must be finite, and keep its value when the fields are swapped"
                                + " or both are negated, but this one does not at (" + u[0] + ", " + u[1] + ")");
            }
            Derivatives own = loss.derivatives(u[0], u[1]);
            Derivatives measured = differences(loss, u[0], u[1]);
            double gap = Math.abs(own.first() - measured.first())
                    + Math.abs(own.second() - measured.second())
                    + Math.abs(own.firstTwice() - measured.firstTwice())
                    + Math.abs(own.secondTwice() - measured.secondTwice())
                    + Math.abs(own.mixed() - measured.mixed());
            if (!(gap <= 1e-4 * (1 + Math.abs(value)))) {
                throw new IllegalArgumentException(
                        "the derivatives of the loss do not fit its values at (" + u[0] + ", " + u[1] + ")");
            }
        }
        return loss;
    }
}
