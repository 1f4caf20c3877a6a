package org.mimax.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RootsTest {
    @ParameterizedTest
    @ValueSource(doubles = {1e-300, 1e-170, 1, 1e170, 1e300})
    void theScaleOfAFunctionDoesNotMatter(double scale) {
        assertThat(Roots.between(x -> scale * (0.3 - x), 0, 1)).isCloseTo(0.3, within(1e-15));
    }

    @Test
    void oneEndMayDwarfAllOtherValues() {
        assertThat(Roots.between(x -> x < 0.9 ? 1e-200 * (x - 0.7) : Double.POSITIVE_INFINITY, 0, 1))
                .isCloseTo(0.7, within(1e-15));
    }

    @Test
    void noRootAndNaNAreErrors() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Roots.between(x -> 1e-170, 0, 1))
                .withMessageContaining("no root");
        assertThatIllegalStateException()
                .isThrownBy(() -> Roots.between(Math::log, -1, 2))
                .withMessageContaining("NaN");
    }
}
