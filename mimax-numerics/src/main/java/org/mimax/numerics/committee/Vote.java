package org.mimax.numerics.committee;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.numerics.functions.Normal;

/**
 * The mean vote m = E sign(median z) of a committee, and its gradient, for fields z with the means ω. Their variance is
 * 1 across (1, …, 1) and γ along it. An instance keeps the last fields, so it serves one thread.
 *
 * <p>For γ = 1 the fields are independent. Then ∂m/∂ωₖ is twice the density of field k at 0, times the chance that the
 * others tie, which a recurrence over the units gives. Any other γ adds or removes noise that all fields share. So the
 * slopes are found on a lattice of common shifts, and their Fourier transform is multiplied by exp(k²(1 − γ)/2K). The
 * vote is the integral of their sum.
 */
public final class Vote {
    /** Φ and φ, in turns. Interpolating them linearly mixes two shifts, which no frequency can tell from a blur. */
    private static final int PER_UNIT = 512;

    private static final int LAST = 2 * 9 * PER_UNIT;
    private static final double[] NORMAL = IntStream.rangeClosed(0, LAST + 1)
            .mapToDouble(i -> (i - LAST / 2.0) / PER_UNIT)
            .flatMap(x -> DoubleStream.of(Normal.above(-x), StrictMath.exp(-x * x / 2) / Math.sqrt(2 * Math.PI)))
            .toArray();

    /** The lattice ends where the density has fallen by this power of the greatest factor on any frequency. */
    private static final double DECAY = 1.7;

    private final int units;
    private final int stride;
    private final double step;
    private final int reach;
    private final int refinement;

    /** For each place, the weights of the lattice's slopes in a slope there, and in the vote. */
    private final double[][] toSlope;

    private final double[][] toVote;

    // For each unit and node: its chance to say yes, and the slope of the vote.
    private final double[][] yes;
    private final double[][] slopes;
    private final double[] total;

    /** For each unit, count and node: the chance that so many units before it say yes. */
    private final double[][][] before;

    private final double[][] after;
    private final double[] tie;

    /** One period, at a quarter of the spacing so that it holds the cosines too. */
    private final double[] sines;

    /**
     * A vote of so many units.
     *
     * @param growth no frequency grows by more than exp(growth (1 − γ)), and the error is below exp(−growth γ)
     * @param refinement how many places lie on a step of the lattice
     */
    public Vote(int units, double growth, int refinement) {
        this.units = units;
        this.refinement = refinement;
        stride = (int) (PER_UNIT * Math.PI / Math.sqrt(2 * growth * units));
        step = (double) stride / PER_UNIT;
        reach = (int) Math.ceil(Math.sqrt(2 * DECAY * growth) / step);
        int nodes = 2 * reach + 1;
        toSlope = new double[2 * reach * refinement + 1][nodes];
        toVote = new double[toSlope.length][nodes];
        yes = new double[units][nodes];
        slopes = new double[units][nodes];
        total = new double[nodes];
        before = new double[units][units / 2 + 1][nodes];
        after = new double[units / 2 + 2][nodes];
        tie = new double[nodes];
        sines = new double[4 * nodes * refinement];
        Arrays.setAll(sines, i -> StrictMath.sin(2 * Math.PI * i / sines.length));
        Arrays.fill(before[0][0], 1);
    }

    /** Sets γ. */
    public void commonVariance(double gamma) {
        int period = total.length * refinement;
        double[] kernel = new double[period];
        double[] integral = new double[period];

        for (int n = 1; n <= reach; n++) {
            double frequency = 2 * Math.PI * n / (total.length * step);
            double factor = 2 * StrictMath.exp(frequency * frequency * (1 - gamma) / (2 * units));
            for (int i = 0; i < period; i++) {
                kernel[i] += factor * sines[(4 * n * i + period) % sines.length];
                integral[i] += factor * sines[4 * n * i % sines.length] / frequency;
            }
        }
        for (int place = 0; place < places(); place++) {
            for (int node = 0; node < total.length; node++) {
                int distance = Math.floorMod(place - node * refinement, period);
                int fromStart = Math.floorMod(-node * refinement, period);
                toSlope[place][node] = (1 + kernel[distance]) / total.length;
                toVote[place][node] = (place * spacing() + integral[distance] - integral[fromStart]) / total.length;
            }
        }
    }

    /** How many common shifts there are, evenly spaced around the middle one. Beyond them the vote is sure. */
    int places() {
        return toVote.length;
    }

    double spacing() {
        return step / refinement;
    }

    /** m at given means, within ±1. It fills in the gradient. */
    public double at(double[] means, double[] gradient) {
        System.arraycopy(means, 0, gradient, 0, units);
        Arrays.sort(gradient);
        double steps = Math.rint(gradient[units / 2] / step);
        if (!(Math.abs(steps) < reach)) {
            Arrays.fill(gradient, 0);
            return Math.signum(steps);
        }
        int place = (reach + (int) steps) * refinement;
        load(means, place);
        Arrays.setAll(gradient, k -> slope(k, place));
        return Math.max(-1, Math.min(1, mean(place)));
    }

    /** Takes the means that belong to a place. Their median should be near 0 at the middle place. */
    void load(double[] means, int place) {
        for (int k = 0; k < units; k++) {
            lookUp(means[k] - place * spacing(), yes[k], slopes[k]);
        }
        int half = units / 2;
        for (int k = 1; k < units; k++) {
            for (int count = Math.max(0, k - half); count <= Math.min(k, half); count++) {
                // No unit is counted more often than there are units, so the chances above that stay 0.
                mix(
                        before[k][count],
                        before[k - 1][count],
                        count == 0 ? after[half + 1] : before[k - 1][count - 1],
                        yes[k - 1]);
            }
        }
        // The chance that the later units bring each count to a tie.
        for (int count = 0; count <= half; count++) {
            Arrays.fill(after[count], count == half ? 1 : 0);
        }
        Arrays.fill(total, 0);
        for (int k = units - 1; k >= 0; k--) {
            Arrays.fill(tie, 0);
            for (int count = Math.max(0, k - half); count <= Math.min(k, half); count++) {
                addProduct(tie, before[k][count], after[count]);
            }
            double[] slope = slopes[k];
            for (int node = 0; node < total.length; node++) {
                slope[node] *= 2 * tie[node];
                total[node] += slope[node];
            }
            for (int count = Math.max(0, k - 1 - half); count <= Math.min(k - 1, half); count++) {
                mix(after[count], after[count], after[count + 1], yes[k]);
            }
        }
    }

    private void lookUp(double first, double[] chances, double[] densities) {
        double position = Math.max(-1e8, Math.min(1e8, first * PER_UNIT)) + LAST / 2.0;
        int index = (int) Math.floor(position);
        double fraction = position - index;
        for (int node = 0; node < chances.length; node++, index += stride) {
            int at = 2 * Math.max(0, Math.min(LAST, index));
            chances[node] = NORMAL[at] + fraction * (NORMAL[at + 2] - NORMAL[at]);
            densities[node] = NORMAL[at + 1] + fraction * (NORMAL[at + 3] - NORMAL[at + 1]);
        }
    }

    private static void mix(double[] target, double[] ifNo, double[] ifYes, double[] chance) {
        for (int node = 0; node < target.length; node++) {
            target[node] = ifNo[node] + chance[node] * (ifYes[node] - ifNo[node]);
        }
    }

    private static void addProduct(double[] target, double[] one, double[] two) {
        for (int node = 0; node < target.length; node++) {
            target[node] += one[node] * two[node];
        }
    }

    /** m at a place, which rounding can take just beyond ±1. */
    double mean(int place) {
        return Dense.dot(toVote[place], total) - 1;
    }

    /** ∂m/∂ωₖ at a place. */
    double slope(int unit, int place) {
        return Dense.dot(toSlope[place], slopes[unit]);
    }
}
