package org.mimax.numerics.classes;

import java.util.Arrays;
import java.util.List;
import org.mimax.api.internal.Dense;
import org.mimax.numerics.functions.Chebyshev;
import org.mimax.numerics.functions.ChebyshevSurface;
import org.mimax.numerics.functions.GaussLegendre;
import org.mimax.numerics.functions.Normal;

/** The integrals of m ≥ 3 equally likely classes, where the class is that of the largest of m fields. */
public final class EqualClassIntegrals {
    private static final int CORRELATION_DEGREE = 24;

    /** The trapezoid rules of {@link #sameClass}: their steps, and how many deviations they cover. */
    private static final double LEVEL_STEP = 0.2;

    private static final double GAP_STEP = 0.25;
    private static final double REACH = 8.4;
    private static final GaussLegendre OFFSETS = new GaussLegendre(48);

    private final int classes;
    private final ClassCorrelation correlation;

    public EqualClassIntegrals(int classes) {
        this.classes = classes;
        Chebyshev rho = Chebyshev.of(
                angle -> (classes * sameClass(angle) - 1) / (classes - 1), 0, Math.PI / 2, CORRELATION_DEGREE);
        correlation = new ClassCorrelation(rho.derivative(), CORRELATION_DEGREE);
    }

    public ClassCorrelation correlation() {
        return correlation;
    }

    /**
     * The chance that two Gaussian vectors with the correlation sin θ have their maxima in the same place: m E Φ₂ᵐ⁻¹. In
     * the sum s and the difference v of the two maxima, Φ₂ = ∫du [φ(v + u) + φ(v − u)] Φ(s − τu) over u &gt; 0, with
     * τ = √((1 − q)/(1 + q)). That stays smooth up to q = 1.
     */
    private double sameClass(double angle) {
        double tau = Math.tan((Math.PI / 2 - angle) / 2);
        double longest = 2 * REACH;
        double[][] cumulative = new double[OFFSETS.size()][2 * (int) (REACH / LEVEL_STEP) + 1];
        for (int u = 0; u < cumulative.length; u++) {
            double shift = tau * longest * OFFSETS.node(u);
            Arrays.setAll(cumulative[u], s -> Normal.above(shift + REACH - s * LEVEL_STEP));
        }
        double sum = 0;
        for (int k = 0; k * GAP_STEP < REACH; k++) {
            double v = k * GAP_STEP;
            double[] weights = new double[OFFSETS.size()];
            Arrays.setAll(
                    weights,
                    u -> longest
                            * OFFSETS.weight(u)
                            * (Normal.density(v + longest * OFFSETS.node(u))
                                    + Normal.density(v - longest * OFFSETS.node(u))));
            double[] joint = Dense.transposeTimes(cumulative, weights, cumulative[0].length);
            for (int s = 0; s < joint.length; s++) {
                sum += (k == 0 ? 1 : 2)
                        * Normal.density(v)
                        * Normal.density(s * LEVEL_STEP - REACH)
                        * Math.pow(joint[s], classes - 1);
            }
        }
        return classes * sum * LEVEL_STEP * GAP_STEP;
    }

    /**
     * The table of g/(θ₁θ₂).
     *
     * @param seed the same one gives the same digits; for m ≥ 4, another gives an independent table
     */
    public ChebyshevSurface gain(double lambda, long seed) {
        ClassRule rule = classes == 3 ? new ThreeClassRule() : new ManyClassRule(classes, seed);
        double[] angles = Chebyshev.nodes(0, Math.PI / 2, rule.degree());
        List<Student> students = Arrays.stream(angles)
                .parallel()
                .mapToObj(angle -> student(rule, angle, lambda))
                .toList();
        double bothCertain = (Divergence.of(lambda * (classes - 1)) + (classes - 1) * Divergence.of(-lambda)) / classes;
        return correlation.surface(angles, lambda * lambda * (classes - 1) / 2, (i, j) -> {
            Student one = students.get(i);
            Student two = students.get(j);
            double g = one.certain * two.certain * bothCertain
                    + one.certain * two.besideCertain
                    + two.certain * one.besideCertain
                    + (i < rule.degree() ? rule.sumOverPairs(one.nodes, two.nodes, lambda) : 0);
            // The rule's own ρ errs as its g does, so their ratio errs less.
            return g / (one.correlation * two.correlation);
        });
    }

    /** What the table needs of one angle. */
    private record Student(ClassRule.Nodes nodes, double certain, double besideCertain, double correlation) {}

    private Student student(ClassRule rule, double angle, double lambda) {
        double q = Math.sin(angle);
        ClassRule.Nodes nodes = angle == 0 || angle == Math.PI / 2
                ? new ClassRule.Nodes(new double[0][], new double[0])
                : rule.nodes(Math.sqrt(q / (1 - q)));
        return new Student(
                nodes,
                nodes.certain(),
                nodes.sum(p -> Divergence.of(lambda * (classes * p - 1))),
                nodes.certain() + nodes.sum(p -> (classes * p - 1) * (classes * p - 1)) / (classes - 1));
    }
}
