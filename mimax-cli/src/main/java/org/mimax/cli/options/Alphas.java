package org.mimax.cli.options;

import java.util.Arrays;
import java.util.List;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Spacing;
import org.mimax.cli.output.Output;

/** The values of {@code --alpha}. */
public record Alphas(List<Double> values, boolean logarithmic) {
    public static final String HELP = "A list (1,2,5), a range (FROM:TO:COUNT) or a log range (log:FROM:TO:COUNT).";

    static Alphas parse(OptionText words) {
        if (!words.text().contains(":")) {
            if (words.text().matches("[1-9]\\d?,\\d{3}")) {
                Output.notice("--alpha " + words.text() + " is two values, since commas separate values");
            }
            return new Alphas(
                    words.split(",").stream()
                            .map(part -> Range.ALPHA.check(part.number()))
                            .toList(),
                    false);
        }
        Setpoints range = Setpoints.parse(words);
        if (range.count() == 0) {
            throw words.mistake("a list, FROM:TO:COUNT or log:FROM:TO:COUNT");
        }
        Spacing.checkEnds(
                range.logarithmic() ? Range.of("alpha on a log scale", Double.MIN_VALUE, 1e30) : Range.ALPHA,
                range.from(),
                range.to());
        int count = Range.of("COUNT", range.from() == range.to() ? 1 : 2, 1e6).check(range.count());
        double[] values = range.logarithmic()
                ? Spacing.logarithmic(range.from(), range.to(), count)
                : Spacing.even(range.from(), range.to(), count);
        return new Alphas(Arrays.stream(values).boxed().toList(), range.logarithmic());
    }

    public double[] toArray() {
        return values.stream().mapToDouble(alpha -> alpha).toArray();
    }
}
