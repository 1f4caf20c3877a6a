package org.mimax.simulation.views;

/** CCA of two whitened views, of which the first is at least as large as the second. */
public final class CanonicalAnalysis {
    /** The 99th percentile of the Tracy–Widom law for real matrices. */
    private static final double PERCENTILE_99 = 2.02;

    public final CanonicalPairs pairs;
    public final Whitening one;
    public final Whitening two;
    public final int count;

    /** The pairs, less any that centring used up. */
    public final int freePairs;

    CanonicalAnalysis(Whitening one, Whitening two, int freePairs, int components) {
        this.one = one;
        this.two = two;
        this.freePairs = freePairs;
        count = one.standard.rows.length;
        pairs = new CanonicalPairs(one.cross(two), components);
        pairs.orientBy(one.row(0), two.row(0));
    }

    /** Whether independent Gaussian views are as correlated less than once in a hundred times, after Johnstone. */
    boolean exceedsGaussianChance() {
        double n = freePairs - 1.0;
        double phi = 2 * Math.asin(Math.sqrt((one.size() - 0.5) / n));
        double gamma = 2 * Math.asin(Math.sqrt((two.size() - 0.5) / n));
        double centre = 2 * Math.log(Math.tan((phi + gamma) / 2));
        double width = Math.cbrt(16 / (n * n * Math.pow(Math.sin(phi + gamma), 2) * Math.sin(phi) * Math.sin(gamma)));
        return pairs.strength / count / count > 1 / (1 + Math.exp(-centre - PERCENTILE_99 * width));
    }
}
