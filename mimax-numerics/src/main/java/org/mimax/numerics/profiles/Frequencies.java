package org.mimax.numerics.profiles;

import java.util.stream.IntStream;

/**
 * The rule for ∫₀^∞ dω k(ω) …, with k = 1/(2 (¼ + ω²) cosh πω). The integrands are bounded for |Im ω| &lt; ½, so the
 * trapezoid rule converges geometrically; and its step may grow where k has fallen.
 */
final class Frequencies {
    static final int COUNT = 56;

    private static final double STEP = 0.095;

    /** The nodes are this times sinh(j STEP / this), which reaches ω = 11.8. */
    private static final double KNEE = 2.2;

    static final double[] NODES = IntStream.range(0, COUNT)
            .mapToDouble(j -> KNEE * Math.sinh(j * STEP / KNEE))
            .toArray();

    static final double[] WEIGHTS = IntStream.range(0, COUNT)
            .mapToDouble(j -> (j == 0 ? STEP / 2 : STEP)
                    * Math.cosh(j * STEP / KNEE)
                    / (2 * (0.25 + NODES[j] * NODES[j]) * Math.cosh(Math.PI * NODES[j])))
            .toArray();

    private Frequencies() {}
}
