package org.mimax.theory.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mimax.theory.Mimax.exactCommittee;
import static org.mimax.theory.Mimax.known;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mimax.api.Architecture;
import org.mimax.api.Branch;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.Transition;
import org.mimax.numerics.committee.CommitteeTables;

/** Exact committees on tables of their own: more and other nodes, a finer lattice and a higher degree. */
@Tag("slow")
class SecondRuleTest {
    private record Finer(int units, CommitteeTables tables) implements Architecture {
        @Override
        public String name() {
            return "finer";
        }

        @Override
        public List<Branch> branchesPerWeight() {
            return new ExactCommittee(units).branches(1, () -> tables);
        }
    }

    /** Each further K takes seconds, so there are two unless the property {@code units} asks for more. */
    static IntStream units() {
        return IntStream.iterate(3, k -> k <= Integer.getInteger("units", 5), k -> k + 2);
    }

    @ParameterizedTest
    @MethodSource("units")
    void agreesToTheStatedAccuracy(int units) {
        Architecture finer = new Finer(units, new CommitteeTables(units, 2, 1));
        Architecture usual = exactCommittee(units);
        double worst = Math.max(
                distance(curve(usual, usual, 0), curve(finer, finer, 0)),
                DoubleStream.of(0, 0.45)
                        .map(noise -> distance(curve(usual, known(), noise), curve(finer, known(), noise)))
                        .max()
                        .orElseThrow());
        System.out.println("K = " + units + ": the two rules differ by " + worst);
        assertThat(worst).isLessThan(curve(usual, usual, 0).accuracy());
    }

    private static LearningCurve curve(Architecture first, Architecture second, double noise) {
        return networks(first, second).scaling(perInput(1)).noise(noise).curve();
    }

    /** In the jump, its spinodal, and both errors from there on. */
    private static double distance(LearningCurve one, LearningCurve two) {
        Transition a = one.transitions().get(one.transitions().size() - 1);
        Transition b = two.transitions().get(two.transitions().size() - 1);
        DoubleStream errors = DoubleStream.iterate(
                        Math.max(a.alpha(), b.alpha()), alpha -> alpha < 1e9, alpha -> 1.1 * alpha)
                .flatMap(alpha -> Arrays.stream(Estimator.values())
                        .mapToDouble(by -> one.at(alpha).first().error(by)
                                / two.at(alpha).first().error(by)));
        double spinodals = a.spinodalAlpha().orElseThrow() / b.spinodalAlpha().orElseThrow();
        return DoubleStream.concat(errors, DoubleStream.of(a.alpha() / b.alpha(), spinodals))
                .map(ratio -> Math.abs(ratio - 1))
                .max()
                .orElseThrow();
    }
}
