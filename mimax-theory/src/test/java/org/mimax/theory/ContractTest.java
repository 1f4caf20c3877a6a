package org.mimax.theory;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tuple;

/** The {@link Contract}, over every pairing and regime and the whole accepted range. */
class ContractTest {
    @Property(seed = "2000", shrinking = ShrinkingMode.OFF)
    void everyCurveKeepsTheContract(
            @ForAll("scenarios") Scenario scenario,
            @ForAll("alphas") double alpha,
            @ForAll("distances") double distance) {
        new Contract(scenario).checkAround(alpha, distance);
    }

    @Provide
    Arbitrary<Scenario> scenarios() {
        Arbitrary<String> architectures = Arbitraries.oneOf(
                Arbitraries.just("perceptron"),
                Arbitraries.just("committee"),
                Arbitraries.of("known", "tree"),
                logUniform(3, 30).map(k -> "committee:" + Math.round(k)),
                logUniform(3, 1e9).map(k -> "committee:" + Math.round(k)));
        Arbitrary<String> scalings =
                Arbitraries.of("per-input", "per-weight", "in-pairs", "geometric-mean", "per-weight-of-second");
        Arbitrary<Double> ratios = Arbitraries.oneOf(logUniform(1e-9, 1e9), logUniform(0.25, 4));
        Arbitrary<Integer> inputs = logUniform(1, 1e9).map(n -> (int) Math.round(n));
        Arbitrary<Double> noises = Arbitraries.oneOf(
                Arbitraries.just(0.0),
                logUniform(Double.MIN_VALUE, 1e-20),
                logUniform(1e-20, 0.499),
                logUniform(0.001, 0.5).map(margin -> 0.5 - margin));
        return Combinators.combine(architectures, architectures, scalings, ratios, inputs, inputs, noises)
                .as(Scenario::new)
                .filter(Scenario::hasMeaning);
    }

    @Provide
    Arbitrary<Double> alphas() {
        return Arbitraries.oneOf(logUniform(Double.MIN_VALUE, 1e-10), logUniform(1e-10, 1e30), logUniform(0.1, 1e4));
    }

    @Provide
    Arbitrary<Double> distances() {
        return Arbitraries.oneOf(logUniform(1e-16, 1e-12), logUniform(1e-12, 0.5));
    }

    /** Even in the logarithm, with each corner once in ten draws. */
    private static Arbitrary<Double> logUniform(double min, double max) {
        Arbitrary<Double> inside = Arbitraries.integers()
                .between(1, 999_999_999)
                .withDistribution(RandomDistribution.uniform())
                .withoutEdgeCases()
                .map(n -> Math.exp(Math.log(min) + n / 1e9 * (Math.log(max) - Math.log(min))));
        return Arbitraries.frequencyOf(Tuple.of(8, inside), Tuple.of(2, Arbitraries.of(min, max)));
    }
}
