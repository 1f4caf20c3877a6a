package org.mimax.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class OverlapTest {
    private static void assertClose(double actual, double expected) {
        assertThat(actual / expected).isCloseTo(1, within(1e-15));
    }

    @Test
    void keepsItsDigitsNearZero() {
        Overlap q = Overlap.of(1e-100);
        assertClose(q.entropy(), -0.25e-200);
        assertClose(q.arcsine().value(), 2e-100 / Math.PI);
    }

    @Test
    void keepsItsDigitsNearOne() {
        Overlap q = Overlap.of(1, 2e-100);
        assertClose(q.arcsine().complement(), 4e-50 / Math.PI);
        assertClose(q.times(q).complement(), 4e-100);
        assertClose(q.cosine(), 2e-50);
        assertClose(Overlap.ofLogit(200).logit(), 200);
    }

    @Test
    void theEntropysSeriesMeetsItsClosedForm() {
        assertClose(Overlap.of(Math.nextDown(0.5)).entropy(), -0.09657359027997263);
        assertClose(Overlap.of(0.5).entropy(), -0.09657359027997264);
    }

    @Test
    void refusesWhatIsNoOverlap() {
        assertThatIllegalArgumentException().isThrownBy(() -> Overlap.of(Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> Overlap.of(0.3, 0.3));
        assertThatIllegalArgumentException().isThrownBy(() -> Overlap.ofLogit(Double.NaN));
    }
}
