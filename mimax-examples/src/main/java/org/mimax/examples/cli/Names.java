package org.mimax.examples.cli;

import static org.mimax.theory.Mimax.committee;
import static org.mimax.theory.Mimax.geometricMean;
import static org.mimax.theory.Mimax.inPairs;
import static org.mimax.theory.Mimax.known;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perWeight;
import static org.mimax.theory.Mimax.perWeightOfSecond;
import static org.mimax.theory.Mimax.perceptron;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mimax.api.Architecture;
import org.mimax.api.ScalingRegime;
import org.mimax.examples.TreeCommittee;
import org.mimax.theory.Networks;

/** The names of networks and regimes on the command line. */
final class Names {
    static final String NETWORKS_HELP =
            "Two of: perceptron, committee (K very large), committee:K, tree, known (true labels).";
    static final String SCALING_HELP =
            "What alpha means: per-input:RATIO (P/N1, at N1/N2), per-weight:RATIO (P/W1, at W1/W2),"
                    + " in-pairs:N1,N2 (P itself), geometric-mean (P/sqrt(N1 N2), N1 >> N2) or per-weight-of-second (P/W2, W1 >> W2)."
                    + " RATIO is 1 if left out.";
    static final String NOISE_HELP = "The share of pairs on which the teachers disagree, 0 to 0.499. Default: 0.";

    private static final List<String> ARCHITECTURES = List.of("perceptron", "committee", "tree", "known");
    private static final List<String> REGIMES =
            List.of("per-input", "per-weight", "in-pairs", "geometric-mean", "per-weight-of-second");

    private Names() {}

    static List<Architecture> architectures(String text) {
        return new Words("--networks", text)
                .split(",", 2, "two networks, such as perceptron,committee:5").stream()
                        .map(Names::architecture)
                        .toList();
    }

    static Networks pair(String text) {
        List<Architecture> both = architectures(text);
        return networks(both.get(0), both.get(1));
    }

    private static Architecture architecture(Words words) {
        List<Words> parts = words.split(":");
        String name = Spelling.match("network", parts.get(0).text(), ARCHITECTURES);
        if (parts.size() > (name.equals("committee") ? 2 : 1)) {
            throw words.mistake("a plain name, or committee:K");
        }
        return switch (name) {
            case "perceptron" -> perceptron();
            case "committee" ->
                parts.size() == 1 ? committee() : committee(parts.get(1).wholeNumber());
            case "tree" -> TreeCommittee.TREE;
            default -> known();
        };
    }

    static ScalingRegime regime(String text) {
        String[] parts = text.split(":", 2);
        String name = Spelling.match("regime", parts[0], REGIMES);
        boolean bare = parts.length == 1;
        Words argument = new Words("--scaling " + name, bare ? "" : parts[1]);
        if (!bare && List.of("geometric-mean", "per-weight-of-second").contains(name)) {
            throw argument.mistake("no ratio, being a limit");
        }
        return switch (name) {
            case "per-input" -> perInput(bare ? 1 : argument.number());
            case "per-weight" -> perWeight(bare ? 1 : argument.number());
            case "in-pairs" -> inPairs(argument.sizes()[0], argument.sizes()[1]);
            case "geometric-mean" -> geometricMean();
            default -> perWeightOfSecond();
        };
    }

    /** Respells the library's advice, which names Java methods, for the command line. */
    static String asTyped(String message) {
        Matcher advice = Pattern.compile("(?<=; you probably meant ).*").matcher(message);
        return advice.replaceFirst(meant -> meant.group()
                .replaceAll("(?<=[a-z])(?=[A-Z])", "-")
                .toLowerCase(Locale.ROOT)
                .replace("(k)", ":K"));
    }

    static double noise(String text) {
        return new Words("--noise", text).number();
    }
}
