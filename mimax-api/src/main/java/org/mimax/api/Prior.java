package org.mimax.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Text;

/**
 * What a student knows of a perceptron teacher beforehand: the distribution of each weight, and the spectrum of the
 * inputs. An extension of the paper. Immutable. The theory and message passing both work from this description alone:
 *
 * <pre>{@code
 * Prior ternary = Prior.of("ternary", new double[] {-1, 0, 1}, new double[] {0.25, 0.5, 0.25});
 * networks(perceptron(ternary), known()).scaling(perInput(1)).curve();
 * }</pre>
 *
 * <p>A perceptron's output does not depend on the scale of its weights or inputs, so both are scaled to mean square 1.
 */
public final class Prior {
    private static final Range SHARE = Range.of("the share of weights that are not 0", 1e-6, 1);

    private static final double[] WHITE = {1};
    private static final List<Component> STANDARD = List.of(new Component(1, 0, 1));
    private static final Prior GAUSSIAN = new Prior("perceptron", STANDARD, WHITE);

    /** Values closer than this, against their root mean square, would need more pairs to tell apart than α allows. */
    private static final double LEAST_GAP = 1e-6;

    /** An eigenvalue this far below the largest changes no result at any accepted α. */
    private static final double NEGLIGIBLE = 1e-100;

    /** A negative eigenvalue within this share of the largest is the rounding of 0, even in single precision. */
    private static final double ROUNDING = 1e-6;

    /** A component this rare, as in the tails of a quadrature rule, is in no network of an accepted size. */
    private static final double NEGLIGIBLE_SHARE = 1e-20;

    /** Means, variances and probabilities this close are the same but for rounding. */
    private static final double SAME = 1e-12;

    /** One Gaussian of a mixture; with variance 0, a single value. */
    public static final class Component {
        private final double probability;
        private final double mean;
        private final double variance;

        private Component(double probability, double mean, double variance) {
            this.probability = probability;
            this.mean = mean;
            this.variance = variance;
        }

        /** {@return the share of the weights that are drawn from it} */
        public double probability() {
            return probability;
        }

        /** {@return its mean} */
        public double mean() {
            return mean;
        }

        /** {@return its variance} */
        public double variance() {
            return variance;
        }

        private double meanSquare() {
            return mean * mean + variance;
        }

        @Override
        public String toString() {
            return probability + " N(" + mean + ", " + variance + ")";
        }
    }

    private final String name;
    private final List<Component> components;
    private final double[] eigenvalues;

    private Prior(String name, List<Component> components, double[] eigenvalues) {
        this.name = Objects.requireNonNull(name, "name");
        this.components = components;
        this.eigenvalues = eigenvalues;
    }

    /** {@return the paper's prior: Gaussian weights on uncorrelated inputs} */
    public static Prior gaussian() {
        return GAUSSIAN;
    }

    /** {@return weights that are +1 or −1, equally often} */
    public static Prior binary() {
        return of("binary", new double[] {-1, 1}, new double[] {0.5, 0.5});
    }

    /**
     * Weights that are Gaussian with the probability ρ, and otherwise 0.
     *
     * @param share ρ, from 10⁻⁶ to 1
     * @return the prior
     */
    public static Prior sparse(double share) {
        if (SHARE.check(share) == 1) {
            return GAUSSIAN;
        }
        List<Component> components = List.of(new Component(1 - share, 0, 0), new Component(share, 0, 1 / share));
        return new Prior("sparse(" + Text.brief(share) + ")", components, WHITE);
    }

    /**
     * Gaussian weights on correlated inputs.
     *
     * @param eigenvalues 1 to 10⁶ eigenvalues of the inputs' covariance, in any order and scale; some may be 0, and a
     *     negative one within 10⁻⁶ of the largest is taken for the rounding of 0. They stand for a distribution, so their number need not be N
     * @return the prior
     */
    public static Prior correlated(double[] eigenvalues) {
        Range.of("the number of eigenvalues", 1, 1e6).check(eigenvalues.length);
        Range finite = Range.of("an eigenvalue", -Double.MAX_VALUE, Double.MAX_VALUE);
        double largest = Arrays.stream(eigenvalues).map(finite::check).reduce(0, Math::max);
        for (int i = 0; i < eigenvalues.length; i++) {
            if (eigenvalues[i] < -ROUNDING * largest) {
                throw new IllegalArgumentException(
                        "the eigenvalue " + eigenvalues[i] + " is negative, and too large for"
                                + " rounding; it is number " + (i + 1) + " of " + eigenvalues.length);
            }
        }
        if (largest == 0) {
            throw new IllegalArgumentException(
                    "an eigenvalue must be above 0, but all " + eigenvalues.length + " were 0");
        }
        double[] scaled = new double[eigenvalues.length];
        Arrays.setAll(scaled, i -> eigenvalues[i] / largest < NEGLIGIBLE ? 0 : eigenvalues[i] / largest);
        double mean = Arrays.stream(scaled).sum() / scaled.length;
        Arrays.setAll(scaled, i -> scaled[i] / mean);
        return new Prior("correlated(" + scaled.length + " eigenvalues)", STANDARD, scaled);
    }

    /**
     * Weights that take a few values: a {@link #mixture} with variances of 0.
     *
     * @param name what to call the perceptron
     * @param values 2 to 256 values, each at least 10⁻⁶ of their root mean square from the next
     * @param probabilities one for each value; they must add up to 1
     * @return the prior
     */
    public static Prior of(String name, double[] values, double[] probabilities) {
        return mixture(name, values, new double[values.length], probabilities);
    }

    /**
     * Weights from a mixture of Gaussians and single values. A component is left out if both its probability and its
     * share of the weights' mean square are below 10⁻²⁰.
     *
     * @param name what to call the perceptron
     * @param means those of 1 to 256 components. Single values must be 10⁻⁶ of the weights' root mean square apart
     * @param variances one for each, not deviations: 0 for a single value, or at least 10⁻¹² of the weights' mean square
     * @param probabilities one for each, which may be 0; they must add up to 1, within 10⁻⁶
     * @return the prior
     */
    public static Prior mixture(String name, double[] means, double[] variances, double[] probabilities) {
        int count = Range.of("the number of components", 1, 256).check(means.length);
        if (variances.length != count || probabilities.length != count) {
            throw new IllegalArgumentException("a prior needs a variance and a probability for each of its " + count
                    + " values, but got " + variances.length + " and " + probabilities.length);
        }
        double total = Arrays.stream(probabilities)
                .map(Range.of("a probability", 0, 1)::check)
                .sum();
        Range.of("the sum of the probabilities", 1 - 1e-6, 1 + 1e-6).check(total);
        double square = 0;
        for (int k = 0; k < count; k++) {
            double mean = Range.of("a value", -1e100, 1e100).check(means[k]);
            square += probabilities[k]
                    / total
                    * (mean * mean + Range.of("a variance", 0, 1e200).check(variances[k]));
        }
        List<Component> components = new ArrayList<>();
        for (int k = 0; k < count; k++) {
            components.add(
                    new Component(probabilities[k] / total, means[k] / Math.sqrt(square), variances[k] / square));
        }
        components.removeIf(c -> c.probability == 0 || c.probability * Math.max(1, c.meanSquare()) < NEGLIGIBLE_SHARE);
        components.sort(Comparator.comparingDouble(Component::mean));
        checkSpread(components);
        return new Prior(name, List.copyOf(components), WHITE);
    }

    private static void checkSpread(List<Component> components) {
        double[] values = components.stream()
                .filter(c -> !(c.variance > 0))
                .mapToDouble(Component::mean)
                .toArray();
        if (values.length == components.size() && (values.length == 1 || Double.isNaN(values[0]))) {
            throw new IllegalArgumentException(
                    "a prior needs two values, or a variance: else there is nothing to learn");
        }
        for (int k = 1; k < values.length; k++) {
            Range.of("the gap between two values, over their root mean square,", LEAST_GAP, 1e6)
                    .check(values[k] - values[k - 1]);
        }
        components.stream()
                .filter(c -> c.variance > 0)
                .mapToDouble(Component::variance)
                .forEach(Range.of("a variance over the weights' mean square", LEAST_GAP * LEAST_GAP, 1e10)::check);
    }

    /** {@return what to call a perceptron with this prior} */
    public String name() {
        return name;
    }

    /** {@return the distribution of one weight, in order of the means} */
    public List<Component> components() {
        return components;
    }

    /** {@return a copy of the inputs' eigenvalues, scaled to mean 1; just one for uncorrelated inputs} */
    public double[] eigenvalues() {
        return eigenvalues.clone();
    }

    /** {@return whether the weights are Gaussian with mean 0, whatever the inputs} */
    public boolean isGaussian() {
        return components.size() == 1 && components.get(0).mean == 0;
    }

    /** {@return whether negating all weights leaves the prior as it is, so that pairs alone cannot show their sign} */
    public boolean isSymmetric() {
        return components.stream()
                .allMatch(c -> Math.abs(probabilityOf(c.mean, c.variance) - probabilityOf(-c.mean, c.variance)) < SAME);
    }

    private double probabilityOf(double mean, double variance) {
        return components.stream()
                .filter(c -> Math.abs(c.mean - mean) < SAME && Math.abs(c.variance - variance) <= SAME * variance)
                .mapToDouble(Component::probability)
                .sum();
    }

    /** {@return N′/N = 1/mean ℓ², the share of the inputs that count at the onset; the theory needs N′ ≫ 1} */
    public double effectiveShare() {
        return eigenvalues.length
                / Arrays.stream(eigenvalues).map(value -> value * value).sum();
    }

    private double[] numbers() {
        return components.stream()
                .flatMapToDouble(c -> DoubleStream.of(c.probability, c.mean, c.variance))
                .toArray();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Prior that
                && name.equals(that.name)
                && Arrays.equals(numbers(), that.numbers())
                && Arrays.equals(eigenvalues, that.eigenvalues);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, Arrays.hashCode(numbers()), Arrays.hashCode(eigenvalues));
    }

    @Override
    public String toString() {
        return "prior of " + name;
    }
}
