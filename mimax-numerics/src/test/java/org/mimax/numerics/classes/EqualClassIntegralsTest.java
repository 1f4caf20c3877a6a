package org.mimax.numerics.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mimax.numerics.functions.Chebyshev;
import org.mimax.numerics.functions.ChebyshevSurface;

class EqualClassIntegralsTest {
    /** The slope of g in the first angle, over the second angle. */
    private static double slope(ChebyshevSurface table, double angle1, double angle2) {
        ChebyshevSurface.Jet jet = table.jet(angle1, angle2);
        return jet.value() + angle1 * jet.d1();
    }

    /** At large α an error is inversely proportional to this slope, and at smaller α it depends less on it. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"4, 1", "7, 0.5", "10, 1", "12, 1", "12, 0.9"})
    void twoIndependentTablesAgreeToTheStatedAccuracy(int classes, double lambda) {
        EqualClassIntegrals integrals = new EqualClassIntegrals(classes);
        ChebyshevSurface one = integrals.gain(lambda, 0);
        ChebyshevSurface two = integrals.gain(lambda, 1);
        double worst = 0;
        for (double angle1 : Chebyshev.nodes(0, Math.PI / 2, 25)) {
            for (double angle2 : Chebyshev.nodes(0, Math.PI / 2, 25)) {
                worst = Math.max(worst, Math.abs(slope(one, angle1, angle2) / slope(two, angle1, angle2) - 1));
            }
        }
        assertThat(worst).isLessThan(1e-3);
    }

    @Test
    void theCorrelationOfThreeClassesStartsAsTheMeanMaximumSays() {
        double meanMaximum = 3 / (2 * Math.sqrt(Math.PI));
        assertThat(new EqualClassIntegrals(3).correlation().slope(0))
                .isCloseTo(3 * meanMaximum * meanMaximum / 4, within(1e-10));
    }
}
