package org.mimax.simulation.teachers;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;

/** The weights of a network. Its units either vote on two classes, or compete, with a class for each. */
public final class Units {
    public final double[][] weights;

    /** What a voting unit's field must exceed. */
    public final double threshold;

    public final boolean compete;

    private Units(double[][] weights, double threshold, boolean compete) {
        this.weights = weights;
        this.threshold = threshold;
        this.compete = compete;
    }

    public static Units voting(double[][] weights, double threshold) {
        return new Units(weights, threshold, false);
    }

    public static Units competing(double[][] weights) {
        return new Units(weights, 0, true);
    }

    public int classes() {
        return compete ? weights.length : 2;
    }

    /** The median of the voting units' fields, less the threshold. */
    public double score(double[] row) {
        double[] fields = Dense.times(weights, row);
        Arrays.sort(fields);
        return fields[fields.length / 2] - threshold;
    }

    public int classOf(double[] row) {
        return compete ? Dense.largest(Dense.times(weights, row)) : score(row) >= 0 ? 1 : 0;
    }

    /** The same network with each unit changed, as into other coordinates. */
    public Units mapped(UnaryOperator<double[]> change) {
        return new Units(Each.row(weights, change), threshold, compete);
    }

    public Units scaled(double factor) {
        return mapped(unit -> Dense.scaled(unit, factor));
    }

    /** The network whose class c is this one's class {@code old[c]}. */
    public Units renamed(int[] old) {
        if (compete) {
            return competing(Dense.pick(weights, old));
        }
        return old[0] == 0 ? this : voting(scaled(-1).weights, 0 - threshold);
    }
}
