package org.mimax.cli.commands;

import static org.mimax.theory.Mimax.committee;
import static org.mimax.theory.Mimax.geometricMean;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perWeight;
import static org.mimax.theory.Mimax.perWeightOfSecond;
import static org.mimax.theory.Mimax.perceptron;

import java.math.BigDecimal;
import java.util.List;
import org.mimax.api.LearningCurve;
import org.mimax.api.View;
import org.mimax.theory.Networks;

/**
 * A number that the paper states, beside the one that the library computes.
 *
 * @param tolerance half a unit in the paper's last digit, or the library's own accuracy for a closed form
 */
record PaperConstant(String quantity, String printed, double value, double tolerance, double computed) {
    private static final double ACCURACY = 1e-11;

    private static PaperConstant exact(String quantity, String formula, double value, double computed) {
        return new PaperConstant(quantity, formula, value, ACCURACY * value, computed);
    }

    private static PaperConstant rounded(String quantity, String printed, double computed) {
        BigDecimal value = new BigDecimal(printed);
        return new PaperConstant(
                quantity, printed, value.doubleValue(), value.ulp().doubleValue() / 2, computed);
    }

    static List<PaperConstant> all() {
        Networks perceptrons = networks(perceptron(), perceptron());
        Networks committees = networks(committee(), committee());
        LearningCurve equal = perceptrons.scaling(perInput(1)).curve();
        LearningCurve extreme = perceptrons.scaling(geometricMean()).curve();
        LearningCurve symmetric = committees.scaling(perInput(1)).curve();
        LearningCurve balanced = committees.scaling(perWeight(1)).curve();
        LearningCurve unbalanced = committees.scaling(perWeightOfSecond()).curve();
        double quarter = Math.PI * Math.PI / 4;
        double plateau = Math.acos(2 / Math.PI) / Math.PI;
        return List.of(
                exact("perceptrons, N1 = N2: onset", "pi^2/4", quarter, first(equal)),
                rounded(
                        "perceptrons, N1 = N2: alpha * error",
                        "0.62",
                        equal.asymptote(View.FIRST).coefficient()),
                exact(
                        "perceptrons, N1 = 10 N2: onset",
                        "pi^2/(4 sqrt 10)",
                        quarter / Math.sqrt(10),
                        first(perceptrons.scaling(perInput(10)).curve())),
                exact("perceptrons, N1 >> N2: onset", "pi^2/4", quarter, first(extreme)),
                exact(
                        "perceptrons, N1 >> N2: error1",
                        "1/2",
                        0.5,
                        extreme.asymptote(View.FIRST).limit()),
                exact(
                        "perceptrons, N1 >> N2: alpha^2 * error2",
                        "pi^2/4",
                        quarter,
                        extreme.asymptote(View.SECOND).coefficient()),
                exact("committees, P ~ N, N1 = N2: onset", "pi^4/16", quarter * quarter, first(symmetric)),
                exact(
                        "committees, P ~ N, N1 = 10 N2: onset",
                        "pi^4/(16 sqrt 10)",
                        quarter * quarter / Math.sqrt(10),
                        first(committees.scaling(perInput(10)).curve())),
                exact(
                        "committees, P ~ N: plateau",
                        "arccos(2/pi)/pi",
                        plateau,
                        symmetric.asymptote(View.FIRST).limit()),
                rounded("committees, K1 N1 = K2 N2: jump", "15.4", first(balanced)),
                rounded(
                        "committees, K1 N1 = K2 N2: alpha * error",
                        "1.25",
                        balanced.asymptote(View.FIRST).coefficient()),
                rounded("committees, K1 N1 >> K2 N2: jump", "20.4", first(unbalanced)),
                exact(
                        "committees, K1 N1 >> K2 N2: error1",
                        "arccos(2/pi)/pi",
                        plateau,
                        unbalanced.asymptote(View.FIRST).limit()),
                rounded(
                        "committees, K1 N1 >> K2 N2: alpha * error2",
                        "3.52",
                        unbalanced.asymptote(View.SECOND).coefficient()));
    }

    private static double first(LearningCurve curve) {
        return curve.transitions().get(0).alpha();
    }

    boolean isExact() {
        return tolerance == ACCURACY * value;
    }

    boolean agrees() {
        return Math.abs(computed - value) <= tolerance;
    }
}
