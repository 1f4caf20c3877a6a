package org.mimax.theory;

import static org.mimax.theory.Mimax.inPairs;
import static org.mimax.theory.Mimax.networks;

import java.util.List;
import java.util.stream.Stream;
import org.mimax.api.LearningCurve;
import org.mimax.api.View;

/**
 * A setting from anywhere in the accepted range, and its images under the symmetries of the theory.
 *
 * @param ratio ignored by the limits and by in-pairs
 * @param inputs1 used by in-pairs alone
 */
record Scenario(
        String first,
        String second,
        String scaling,
        double ratio,
        int inputs1,
        int inputs2,
        double noise,
        Options options) {
    /** What the paper does not have. The noise of a scenario is scaled to the range that these allow. */
    record Options(double labels, double share, int classes, int copies1, int copies2) {
        static final Options NONE = new Options(0, 0.5, 2);

        Options(double labels, double share, int classes) {
            this(labels, share, classes, 1, 1);
        }

        int views() {
            return copies1 + copies2;
        }

        double chance() {
            return classes > 2 ? 1 - 1.0 / classes : 2 * share * (1 - share);
        }
    }

    Scenario(String first, String second, String scaling, double ratio, int inputs1, int inputs2, double noise) {
        this(first, second, scaling, ratio, inputs1, inputs2, noise, Options.NONE);
    }

    /** Whether it has a prior, labels or other classes, and so rests on tables. */
    boolean isExtended() {
        return !options.equals(Options.NONE)
                || !Stream.of(first, second).allMatch(name -> name.matches("perceptron|committee.*|tree|known"));
    }

    /** Whether it has an exact committee. */
    boolean isExact() {
        return (first + second).contains("exact");
    }

    /** How far two numbers of its curve may be from agreeing. */
    double tolerance() {
        return isExtended() ? 1e-9 : 1e-11;
    }

    boolean isLimit() {
        return scaling.equals("geometric-mean") || scaling.equals("per-weight-of-second");
    }

    boolean isInPairs() {
        return scaling.equals("in-pairs");
    }

    /** Restates the rules of the manual, so that a wrong refusal fails the suite. */
    boolean hasMeaning() {
        List<String> both = List.of(first, second);
        boolean gaussian = both.stream().allMatch(name -> name.matches("perceptron|power-law.*|known"));
        if ((options.chance() != 0.5 && !gaussian) || (options.labels() > 0 && (isLimit() || both.contains("known")))) {
            return false;
        }
        if (options.views() > 2 && isLimit()) {
            return false;
        }
        return switch (scaling) {
            case "in-pairs" -> !both.contains("committee") && !both.equals(List.of("known", "known"));
            case "geometric-mean" -> !both.contains("known") && Cases.headStart(first) == 0;
            case "per-weight-of-second" -> first.equals("committee") && !second.equals("known");
            default -> !both.equals(List.of("known", "known"));
        };
    }

    LearningCurve curve() {
        Setting setting = isInPairs()
                ? networks(Cases.architecture(first), Cases.architecture(second))
                        .scaling(inPairs(inputs1, inputs2))
                : Cases.setting(first, second, scaling, ratio);
        double fraction = options.chance() == 0.5 ? 1 : 2 * options.chance() * (1 - 1e-12);
        return setting.classShare(options.share())
                .classes(options.classes())
                .labels(options.labels())
                .copies(options.copies1(), options.copies2())
                .noise(fraction * noise)
                .curve();
    }

    /** The factor by which swapping the networks multiplies α and the potential. */
    double swapFactor() {
        return isInPairs() ? 1 : ratio;
    }

    Scenario with(Options other) {
        return new Scenario(first, second, scaling, ratio, inputs1, inputs2, noise, other);
    }

    Scenario swapped() {
        Options rescaled = new Options(
                options.labels() * swapFactor(),
                options.share(),
                options.classes(),
                options.copies2(),
                options.copies1());
        return new Scenario(
                second, first, scaling, Math.max(1e-9, Math.min(1e9, 1 / ratio)), inputs2, inputs1, noise, rescaled);
    }

    Scenario withKnownPartnerOf(View view) {
        return view == View.FIRST
                ? new Scenario(first, "known", scaling, ratio, inputs1, inputs2, noise, options)
                : new Scenario("known", second, scaling, ratio, inputs1, inputs2, noise, options);
    }

    String name(View view) {
        return view == View.FIRST ? first : second;
    }

    double slack(double value) {
        return tolerance() * Math.abs(value)
                + (isExtended() ? 1e-13 : 1e-14)
                        * (options.views() - 1)
                        * (isInPairs() ? (double) inputs1 + inputs2 : 1);
    }

    /** Whether neither network starts out informed. */
    boolean hasOnset() {
        List<String> both = List.of(first, second);
        return !both.contains("known") && !(scaling.startsWith("per-weight") && both.contains("committee"));
    }

    /** The slope γ of the effective overlap at zero. */
    double gamma(View view) {
        return name(view).equals("perceptron") ? 1 : 2 / Math.PI;
    }

    /** The number of inputs, in the unit of α. */
    double inputs(View view) {
        if (isInPairs()) {
            return view == View.FIRST ? inputs1 : inputs2;
        }
        if (isLimit()) {
            return view == View.FIRST ? 0x1p200 : 0x1p-200;
        }
        boolean perUnit = scaling.equals("per-weight") && name(view).startsWith("committee:");
        return (view == View.FIRST ? 1 : 1 / ratio)
                / (perUnit ? Integer.parseInt(name(view).substring(10)) : 1);
    }

    /** The closed form P = π² √(N₁N₂) / (4 λ² γ₁ γ₂). */
    double onset() {
        double lambda = 1 - 2 * noise;
        return Math.PI
                * Math.PI
                * Math.sqrt(inputs(View.FIRST) * inputs(View.SECOND))
                / (4 * lambda * lambda * gamma(View.FIRST) * gamma(View.SECOND));
    }
}
