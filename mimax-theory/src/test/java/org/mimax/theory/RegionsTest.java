package org.mimax.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mimax.theory.Cases.assertClose;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perceptron;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.Architecture;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.Prior;
import org.mimax.api.Region;
import org.mimax.api.Stretch;

/** What the regions and the special points of a phase diagram are called. */
class RegionsTest {
    private static Setting twins(String name) {
        return Cases.setting(name, name, "per-input", 1.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"committee:5", "perceptron", "binary", "sparse:0.05", "sparse:0.3"})
    void theRegionsAreContinuousAsTheLabelsVanish(String name) {
        List<Stretch> without = twins(name).regions();
        List<Stretch> with = twins(name).labels(1e-12).regions();
        assertThat(with).hasSameSizeAs(without);
        assertThat(without.get(0).name()).isEqualTo("impossible");
        assertThat(with.get(0).name()).isEqualTo("weak");
        for (int i = 0; i < with.size(); i++) {
            assertThat(with.get(i).region()).isEqualTo(without.get(i).region());
            assertClose(with.get(i).from(), without.get(i).from(), 1e-5);
        }
    }

    @Test
    void aCommitteeThatHasLearntIsEasyBelowItsJump() {
        List<Stretch> regions = twins("committee:5").labels(1e-6).regions();
        assertThat(regions).extracting(Stretch::name).containsExactly("weak", "easy", "hard");
        assertClose(regions.get(1).from(), Math.pow(Math.PI, 4) / 16, 1e-3);
        assertClose(regions.get(1).to(), 67.1118925, 1e-8);
        assertThat(regions.toString()).doesNotContain("impossible");
    }

    @ParameterizedTest
    @CsvSource({"committee, committee, per-weight", "binary, known, per-input", "committee:3, known, per-input"})
    void whatLearnsFromTheFirstPairStartsEasy(String first, String second, String scaling) {
        assertThat(Cases.setting(first, second, scaling, 1.0).regions())
                .extracting(Stretch::region)
                .startsWith(Region.EASY, Region.HARD);
    }

    @ParameterizedTest
    @CsvSource({"0.501, weak", "0.8, easy"})
    void aPriorsMeanActsLikeLabels(double plus, String name) {
        Architecture biased = perceptron(Prior.of("biased", new double[] {-1, 1}, new double[] {1 - plus, plus}));
        assertThat(networks(biased, biased)
                        .scaling(perInput(1))
                        .regions()
                        .get(0)
                        .name())
                .isEqualTo(name);
    }

    @Test
    void anOnsetEndsOnAJumpInACriticalEndPoint() throws IOException {
        PhaseDiagram diagram = Mimax.phaseDiagram("sparsity", 0.25, 0.32, 2, share -> twins("sparse:" + share));
        assertThat(diagram.triplePoints()).isEmpty();
        assertThat(diagram.criticalEndPoints()).singleElement().satisfies(point -> {
            assertClose(point.parameter(), 0.296698131, 1e-8);
            assertClose(point.alpha(), Math.PI * Math.PI / 4, 1e-9);
        });
        StringBuilder csv = new StringBuilder();
        diagram.writeCsv(csv);
        assertThat(csv).contains("\ncritical-end-point,0.29669813").doesNotContain("triple");
    }
}
