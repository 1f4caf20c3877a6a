package org.mimax.theory;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.Tuple;
import org.mimax.api.Loss;
import org.mimax.api.Student;

/** The {@link Contract}, over every pairing and regime and the whole accepted range. */
class ContractTest {
    /** A sample for the quick build. The slow properties below are the real search. */
    @Property(seed = "2000", shrinking = ShrinkingMode.OFF, tries = 100)
    void aHundredCurvesKeepTheContract(
            @ForAll("scenarios") Scenario scenario,
            @ForAll("alphas") double alpha,
            @ForAll("distances") double distance) {
        new Contract(scenario).checkAround(alpha, distance);
    }

    @Tag("slow")
    @Property(seed = "2000", shrinking = ShrinkingMode.OFF)
    void everyCurveKeepsTheContract(
            @ForAll("scenarios") Scenario scenario,
            @ForAll("alphas") double alpha,
            @ForAll("distances") double distance) {
        new Contract(scenario).checkAround(alpha, distance);
    }

    @Tag("slow")
    @Property(seed = "2000", shrinking = ShrinkingMode.OFF)
    void priorsLabelsAndClassesKeepItToo(
            @ForAll("extendedScenarios") Scenario scenario,
            @ForAll("alphas") double alpha,
            @ForAll("distances") double distance) {
        new Contract(scenario).checkAround(alpha, distance);
    }

    @Tag("slow")
    @Property(seed = "2000", shrinking = ShrinkingMode.OFF, tries = 200)
    void exactCommitteesKeepItToo(
            @ForAll("exactScenarios") Scenario scenario,
            @ForAll("alphas") double alpha,
            @ForAll("distances") double distance) {
        new Contract(scenario).checkAround(alpha, distance);
    }

    @Tag("slow")
    @Property(seed = "2000", shrinking = ShrinkingMode.OFF, tries = 150)
    void manyViewsKeepItToo(
            @ForAll("scenariosWithCopies") Scenario scenario,
            @ForAll("alphas") double alpha,
            @ForAll("distances") double distance) {
        new Contract(scenario).checkAround(alpha, distance);
    }

    @Tag("slow")
    @Property(seed = "2000", shrinking = ShrinkingMode.OFF, tries = 30)
    void otherStudentsKeepTheirs(
            @ForAll("students") StudentContract contract, @ForAll("multiplesOfTheOnset") double factor) {
        contract.checkAround(factor);
    }

    @Provide
    Arbitrary<Double> multiplesOfTheOnset() {
        return logUniform(0.5, 300);
    }

    @Provide
    Arbitrary<StudentContract> students() {
        Arbitrary<Loss> losses = Arbitraries.of(Loss.agreement(), Loss.tanh());
        Arbitrary<Student> students = Arbitraries.oneOf(
                logUniform(0.1, 10).map(Student::gibbs),
                logUniform(0.01, 0.99).map(b -> Student.atGain(Loss.quadratic(b), 1)),
                Combinators.combine(losses, logUniform(0.1, 10)).as(Student::atGain),
                Combinators.combine(losses, logUniform(0.1, 30)).as(Student::withRidge));
        return Combinators.combine(
                        students,
                        Arbitraries.oneOf(Arbitraries.just(1.0), logUniform(0.03, 30)),
                        Arbitraries.of(0.0, 0.02, 0.1, 0.3))
                .as(StudentContract::new);
    }

    @Provide
    Arbitrary<Scenario> scenariosWithCopies() {
        Arbitrary<String> architectures = Arbitraries.of(
                "perceptron",
                "known",
                "committee",
                "committee:4",
                "tree",
                "exact:3",
                "binary",
                "four values",
                "sparse:0.001",
                "sparse:0.1",
                "power-law:1:100");
        Arbitrary<Double> labels = Arbitraries.oneOf(
                Arbitraries.just(0.0), Arbitraries.just(0.0), logUniform(1e-12, 1e12), logUniform(1e-3, 3));
        Arbitrary<Integer> copies =
                Arbitraries.oneOf(Arbitraries.of(1, 2, 3), logUniform(1, 1000).map(n -> (int) Math.round(n)));
        return Combinators.combine(scenarios(architectures), labels, copies, copies)
                .as((plain, count, first, second) -> plain.with(new Scenario.Options(count, 0.5, 2, first, second)))
                .filter(scenario -> scenario.options().views() > 2 && scenario.hasMeaning());
    }

    /** Each mixture needs tables of its own, so there are few unless the property {@code mixtures} asks for more. */
    @Tag("slow")
    @Example
    void randomMixturesKeepItToo() {
        Combinators.combine(
                        scenarios(Arbitraries.oneOf(mixtures(), Arbitraries.of("perceptron", "known")))
                                .filter(scenario -> (scenario.first() + scenario.second()).contains("mixture")),
                        alphas(),
                        distances())
                .as(Tuple::of)
                .generator(1000)
                .stream(new Random(2000))
                .limit(Integer.getInteger("mixtures", 12))
                .map(Shrinkable::value)
                .forEach(drawn -> assertThatCode(
                                () -> new Contract(drawn.get1()).checkAround(drawn.get2(), drawn.get3()))
                        .as("%s", drawn)
                        .doesNotThrowAnyException());
    }

    private static Arbitrary<String> mixtures() {
        return Arbitraries.longs()
                .withDistribution(RandomDistribution.uniform())
                .map(Cases::randomMixture);
    }

    @Provide
    Arbitrary<Scenario> extendedScenarios() {
        Arbitrary<String> architectures = Arbitraries.oneOf(
                Arbitraries.of("perceptron", "known"),
                Arbitraries.of("binary", "binary", "four values"),
                logUniform(1e-6, 1).map(share -> "sparse:" + share),
                Combinators.combine(logUniform(0.1, 6), logUniform(1, 1e4))
                        .as((power, count) -> "power-law:" + power + ":" + Math.round(count)));
        Arbitrary<Double> labels = Arbitraries.oneOf(
                Arbitraries.just(0.0), Arbitraries.just(0.0), logUniform(1e-12, 1e12), logUniform(1e-3, 3));
        Arbitrary<Scenario.Options> options = labels.flatMap(count -> Arbitraries.frequencyOf(
                Tuple.of(3, Arbitraries.just(new Scenario.Options(count, 0.5, 2))),
                Tuple.of(3, logUniform(0.001, 0.999).map(share -> new Scenario.Options(count, share, 2))),
                Tuple.of(1, Arbitraries.of(3, 4, 5, 12).map(classes -> new Scenario.Options(count, 0.5, classes)))));
        // A table for more than two classes takes a while, so those cases share two levels of noise.
        return Combinators.combine(scenarios(architectures), options)
                .as((plain, given) -> new Scenario(
                        plain.first(),
                        plain.second(),
                        plain.scaling(),
                        plain.ratio(),
                        plain.inputs1(),
                        plain.inputs2(),
                        given.classes() > 2 ? (plain.noise() < 1e-3 ? 0 : 0.2) : plain.noise(),
                        given))
                .filter(Scenario::hasMeaning);
    }

    @Provide
    Arbitrary<Scenario> exactScenarios() {
        Arbitrary<String> architectures = Arbitraries.oneOf(
                Arbitraries.of("exact:3", "exact:5"),
                Arbitraries.of(
                        "perceptron",
                        "known",
                        "committee",
                        "committee:4",
                        "tree",
                        "binary",
                        "sparse:0.1",
                        "power-law:1:100"));
        Arbitrary<Double> labels = Arbitraries.oneOf(
                Arbitraries.just(0.0), Arbitraries.just(0.0), logUniform(1e-12, 1e12), logUniform(0.1, 100));
        return Combinators.combine(scenarios(architectures), labels)
                .as((plain, count) -> plain.with(new Scenario.Options(count, 0.5, 2)))
                .filter(scenario -> scenario.isExact() && scenario.hasMeaning());
    }

    @Provide
    Arbitrary<Scenario> scenarios() {
        return scenarios(Arbitraries.oneOf(
                Arbitraries.just("perceptron"),
                Arbitraries.just("committee"),
                Arbitraries.of("known", "tree"),
                logUniform(3, 30).map(k -> "committee:" + Math.round(k)),
                logUniform(3, 1e9).map(k -> "committee:" + Math.round(k))));
    }

    private static Arbitrary<Scenario> scenarios(Arbitrary<String> architectures) {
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
