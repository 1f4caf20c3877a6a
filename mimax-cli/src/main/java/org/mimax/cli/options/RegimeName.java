package org.mimax.cli.options;

import static org.mimax.theory.Mimax.geometricMean;
import static org.mimax.theory.Mimax.inPairs;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perWeight;
import static org.mimax.theory.Mimax.perWeightOfSecond;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mimax.api.ScalingRegime;

/** The value of {@code --scaling}: a regime, and whether a ratio came with it. */
public record RegimeName(ScalingRegime regime, boolean bare) {
    public static final String HELP =
            "What alpha means: per-input:RATIO (P/N1, at N1/N2), per-weight:RATIO (P/W1, at W1/W2),"
                    + " in-pairs:N1,N2 (P itself), geometric-mean (P/sqrt(N1 N2), N1 >> N2) or per-weight-of-second (P/W2, W1 >> W2)."
                    + " RATIO is 1 if left out.";

    private static final List<String> NAMES =
            List.of("per-input", "per-weight", "in-pairs", "geometric-mean", "per-weight-of-second");

    static RegimeName parse(OptionText words) {
        String[] parts = words.text().split(":", 2);
        String name = Spelling.match("regime", parts[0], NAMES);
        boolean bare = parts.length == 1;
        OptionText argument = new OptionText(bare ? "" : parts[1]);
        if (!bare && List.of("geometric-mean", "per-weight-of-second").contains(name)) {
            throw words.mistake("no ratio after a limit");
        }
        return new RegimeName(
                switch (name) {
                    case "per-input" -> perInput(bare ? 1 : argument.number());
                    case "per-weight" -> perWeight(bare ? 1 : argument.number());
                    case "in-pairs" ->
                        inPairs(
                                Sizes.parse(argument).first(),
                                Sizes.parse(argument).second());
                    case "geometric-mean" -> geometricMean();
                    default -> perWeightOfSecond();
                },
                bare);
    }

    /** Respells the library's advice, which names Java methods, for the command line. */
    public static String asTyped(String message) {
        Matcher advice = Pattern.compile("(?<=; you probably meant ).*").matcher(message);
        return advice.replaceFirst(meant -> meant.group()
                .replaceAll("(?<=[a-z])(?=[A-Z])", "-")
                .toLowerCase(Locale.ROOT)
                .replace("(k)", ":K"));
    }
}
