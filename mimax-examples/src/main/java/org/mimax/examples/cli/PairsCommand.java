package org.mimax.examples.cli;

import static org.mimax.theory.Mimax.inPairs;
import static org.mimax.theory.Mimax.known;
import static org.mimax.theory.Mimax.perceptron;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.mimax.api.Architecture;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.Range;
import org.mimax.api.Transition;
import org.mimax.api.View;
import org.mimax.simulation.CcaTheory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "pairs",
        description = "Say how many pairs networks of given sizes need.",
        footer = {
            "  mimax pairs --networks perceptron,perceptron --inputs 784,128 --error 0.05",
            "  mimax pairs --networks committee:5,perceptron --inputs 100,100 --error 0.1 --noise 0.05"
        })
final class PairsCommand implements Runnable {
    @Option(
            names = "--networks",
            required = true,
            paramLabel = "FIRST,SECOND",
            description = "Two of: perceptron, committee:K, tree, known (true labels).")
    private String networks = "";

    @Option(
            names = "--inputs",
            required = true,
            paramLabel = "N1,N2",
            description = "The number of inputs of each view.")
    private String inputs = "";

    @Option(names = "--error", required = true, paramLabel = "ERROR", description = "The error to reach, at most 0.5.")
    private String error = "";

    @Option(names = "--noise", paramLabel = "ETA", description = Names.NOISE_HELP)
    private String noise = "0";

    @Override
    public void run() {
        List<Architecture> both = Names.architectures(networks);
        if (!both.stream().allMatch(Architecture::isFinite)) {
            throw new Words("--networks", networks)
                    .mistake("a committee's number of hidden units here, as in committee:5");
        }
        int[] sizes = new Words("--inputs", inputs).sizes();
        double target = Range.ERROR.check(new Words("--error", error).number());
        double eta = Names.noise(noise);
        LearningCurve curve = Names.pair(networks)
                .scaling(inPairs(sizes[0], sizes[1]))
                .noise(eta)
                .curve();
        Optional<CcaTheory> cca = both.stream().allMatch(perceptron()::equals)
                ? Optional.of(CcaTheory.of(sizes[0], sizes[1], eta))
                : Optional.empty();

        describeTransitions(curve, cca);
        describeView(curve, cca, View.FIRST, both.get(0), sizes[0], target);
        describeView(curve, cca, View.SECOND, both.get(1), sizes[1], target);
        Output.line(
                "Assumes many Gaussian inputs, views that share exactly one bit (noise %s), and replica symmetry.",
                plain(eta));
    }

    private static void describeTransitions(LearningCurve curve, Optional<CcaTheory> cca) {
        if (curve.transitions().stream().noneMatch(Transition::isContinuous)) {
            Output.line("Learning starts with the first pair.");
        }
        for (Transition transition : curve.transitions()) {
            if (transition.isContinuous()) {
                Output.line(
                        "Learning starts at %s%s.",
                        pairs(transition.alpha()),
                        cca.map(theory -> " (CCA: " + pairs(theory.onset()) + ")")
                                .orElse(""));
            } else {
                Output.line(
                        "The errors jump to %.3g and %.3g at %s; a learner that only climbs can stay stuck far beyond.",
                        transition.after().first().error(),
                        transition.after().second().error(),
                        pairs(transition.alpha()));
            }
        }
    }

    private static void describeView(
            LearningCurve curve,
            Optional<CcaTheory> cca,
            View view,
            Architecture architecture,
            int size,
            double target) {
        if (architecture.equals(known())) {
            return;
        }
        Output.line(
                "For an error of %s, the %s view (%s, %d inputs) needs",
                plain(target), view.name().toLowerCase(Locale.ROOT), architecture.name(), size);
        Output.line(
                "  %s for a Gibbs student",
                pairs(curve.alphaFor(view, target, Estimator.GIBBS).orElseThrow()));
        Output.line(
                "  %s for the Bayes vote",
                pairs(curve.alphaFor(view, target, Estimator.BAYES).orElseThrow()));
        cca.ifPresent(theory -> Output.line("  %s for CCA", pairs(theory.pairsFor(view, target))));
    }

    /** At least five digits, which is more than a theory of large networks can promise for finite ones. */
    private static String pairs(double count) {
        return String.format(Locale.ROOT, count >= 1e4 && count < 1e12 ? "%.0f pairs" : "%.5g pairs", count);
    }

    private static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toString();
    }
}
