package org.mimax.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.mimax.theory.Mimax.committee;
import static org.mimax.theory.Mimax.geometricMean;
import static org.mimax.theory.Mimax.known;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perWeight;
import static org.mimax.theory.Mimax.perWeightOfSecond;
import static org.mimax.theory.Mimax.perceptron;

import org.mimax.api.Architecture;
import org.mimax.api.LearningCurve;
import org.mimax.api.Overlap;
import org.mimax.api.ScalingRegime;

/** Settings by the names that the reference tables use, and comparisons at a relative tolerance. */
final class Cases {
    static final Architecture TREE = Architecture.of("tree", Overlap::arcsine, Overlap::entropy);

    private Cases() {}

    static Architecture architecture(String name) {
        return switch (name) {
            case "perceptron" -> perceptron();
            case "committee" -> committee();
            case "known" -> known();
            case "tree" -> TREE;
            default -> committee(Integer.parseInt(name.substring("committee:".length())));
        };
    }

    static LearningCurve curve(String first, String second, String scaling, Double ratio, double noise) {
        ScalingRegime regime = switch (scaling) {
            case "per-input" -> perInput(ratio);
            case "per-weight" -> perWeight(ratio);
            case "geometric-mean" -> geometricMean();
            case "per-weight-of-second" -> perWeightOfSecond();
            default -> throw new IllegalArgumentException(scaling);
        };
        return networks(architecture(first), architecture(second))
                .scaling(regime)
                .noise(noise)
                .curve();
    }

    static LearningCurve twins(Architecture architecture, ScalingRegime regime) {
        return networks(architecture, architecture).scaling(regime).curve();
    }

    static void assertClose(double actual, double expected, double relative) {
        assertThat(actual).isCloseTo(expected, within(relative * Math.abs(expected)));
    }
}
