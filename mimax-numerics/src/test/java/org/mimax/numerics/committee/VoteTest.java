package org.mimax.numerics.committee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.api.Overlap;
import org.mimax.numerics.functions.Normal;
import org.mimax.numerics.profiles.ProfileTable;

class VoteTest {
    @Test
    void threeIndependentFieldsVoteAsThreeCoinsDo() {
        double[] means = {0.9, -0.3, -1.7};
        double[] signs =
                Arrays.stream(means).map(mean -> 1 - 2 * Normal.above(mean)).toArray();
        Vote vote = new Vote(3, 20, 1);
        vote.commonVariance(1);
        double[] gradient = new double[3];
        assertThat(vote.at(means, gradient))
                .isCloseTo((signs[0] + signs[1] + signs[2] - signs[0] * signs[1] * signs[2]) / 2, within(1e-6));
        assertThat(gradient[0]).isCloseTo(Normal.density(0.9) * (1 - signs[1] * signs[2]), within(1e-6));
        assertThat(vote.at(new double[] {40, 30, -50}, gradient)).isOne();
        assertThat(gradient).containsOnly(0);
    }

    /** The lattice and the density of the median share no step. */
    @ParameterizedTest
    @CsvSource({"3, 0.2", "3, 0.8", "5, 0.8", "15, 0.8"})
    void withoutSpecialisationTheLatticeGivesTheSymmetricStates(int units, double r) {
        Contrasts rule = units == 3 ? Contrasts.ofThree(24) : Contrasts.sampled(units, 256, 1);
        ProfileTable.Entry entry = new FieldAverage(rule, 20, 4).state(Overlap.of(1e-12), Overlap.of(r));
        SymmetricStates states = new SymmetricStates(units);
        assertThat(entry.correlation().value())
                .isCloseTo(states.correlation(Overlap.of(r)).value(), within(1e-6));
        assertThat(new ProfileTable(List.of(entry, entry), 1).bayesError(0, entry.correlation()))
                .isCloseTo(states.bayesError(Overlap.of(r)), within(1e-5));
    }

    /** At r = 1 the vote is the sign of the fields' mean, and a majority of three differs from that in closed form. */
    @Test
    void theBestSymmetricVoteOfThreeErrsAsTheirSumDoes() {
        // For three units, the sum differs from the majority where one unit outweighs the other two: a spherical
        // triangle.
        double excess = Math.PI / 2 + 2 * Math.acos(Math.sqrt(1.0 / 3)) - Math.PI;
        assertThat(new SymmetricStates(3).bayesError(Overlap.ONE)).isCloseTo(6 * excess / (4 * Math.PI), within(1e-6));
    }
}
