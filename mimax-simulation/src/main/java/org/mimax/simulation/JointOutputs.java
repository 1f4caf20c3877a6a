package org.mimax.simulation;

/** The joint distribution of two binary outputs. */
final class JointOutputs {
    private final double[][] joint;

    JointOutputs(double[][] joint) {
        this.joint = joint;
    }

    /** ln p(a, b)/(p(a) p(b)); 0 for a pair of outputs that never occurs, where it has no weight. */
    double logRatio(int a, int b) {
        double p = joint[a][b];
        return p > 0 ? StrictMath.log(p / (joint[a][0] + joint[a][1]) / (joint[0][b] + joint[1][b])) : 0;
    }

    /** Eq. (1), in nats. */
    double information() {
        double sum = 0;
        for (int a = 0; a < 2; a++) {
            for (int b = 0; b < 2; b++) {
                sum += joint[a][b] * logRatio(a, b);
            }
        }
        return Math.max(0, sum);
    }
}
