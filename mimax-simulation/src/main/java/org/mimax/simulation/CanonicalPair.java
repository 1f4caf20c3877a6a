package org.mimax.simulation;

import org.mimax.api.View;

/**
 * The most correlated directions of two whitened views.
 *
 * @param isSignificant whether independent Gaussian views would be this correlated less than once in a hundred times
 */
record CanonicalPair(Method.Weights directions, boolean isSignificant) {
    /** The 99th percentile of the Tracy–Widom law for real matrices. */
    private static final double PERCENTILE_99 = 2.02;

    /** The first view must be at least as large as the second. */
    static CanonicalPair of(double[][] first, double[][] second, int freePairs) {
        double[][] cross = Dense.transposeProduct(first, second);
        double[] right = Whitening.eigen(cross).getEigenvector(0).toArray();
        double[] left = Dense.times(cross, right);
        double squared = Dense.dot(left, left) / first.length / first.length;
        if (squared == 0) {
            left[0] = 1; // with no correlation at all, one direction is as good as another
        }
        double threshold = logitOfChance(left.length, right.length, freePairs);
        return new CanonicalPair(Method.Weights.ofPerceptrons(left, right), squared > 1 / (1 + Math.exp(-threshold)));
    }

    /** Johnstone's approximation to the logit of the largest squared canonical correlation of independent views. */
    private static double logitOfChance(int larger, int smaller, int freePairs) {
        double n = freePairs - 1.0;
        double phi = 2 * Math.asin(Math.sqrt((larger - 0.5) / n));
        double gamma = 2 * Math.asin(Math.sqrt((smaller - 0.5) / n));
        double centre = 2 * Math.log(Math.tan((phi + gamma) / 2));
        double width = Math.cbrt(16 / (n * n * Math.pow(Math.sin(phi + gamma), 2) * Math.sin(phi) * Math.sin(gamma)));
        return centre + PERCENTILE_99 * width;
    }

    double[] direction(View view) {
        return (view == View.FIRST ? directions.first() : directions.second()).get(0);
    }
}
