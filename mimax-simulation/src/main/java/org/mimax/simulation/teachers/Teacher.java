package org.mimax.simulation.teachers;

import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.internal.Dense;
import org.mimax.data.Products;
import org.mimax.numerics.functions.Normal;

/** One teacher. Its weights are orthonormal for the inputs divided by their deviations. */
public final class Teacher {
    final Units white;
    final double[] deviations;
    private final Classes classes;

    Teacher(Units white, double[] deviations, Classes classes) {
        this.white = white;
        this.deviations = deviations;
        this.classes = classes;
    }

    /** The teacher on the inputs as they are. */
    public Units units() {
        double[] inverses = Side.inverses(deviations);
        return white.mapped(unit -> Dense.hadamard(unit, inverses));
    }

    /** Its free vectors, on the inputs divided by their deviations. */
    public double[][] freeVectors() {
        return white.compete ? Products.transposeTimes(classes.simplex(), white.weights) : white.weights;
    }

    /** Turns a standard Gaussian input into one that is drawn from those of a given class. */
    double[] intoClass(double[] input, int wanted, UniformRandomProvider random) {
        int given = white.classOf(input);
        if (given == wanted) {
            return input;
        }
        if (classes.isBalancedBit()) {
            return Dense.scaled(input, -1);
        }
        double[] direction = white.weights[classes.count() > 2 ? wanted : 0].clone();
        if (classes.count() > 2) {
            // A reflection swaps the two classes' fields.
            Dense.add(direction, -1, white.weights[given]);
            Dense.add(input, -Dense.dot(direction, input), direction);
        } else {
            double beyond = Normal.threshold((1 - random.nextDouble()) * classes.shareOf(wanted));
            Dense.add(input, (wanted == 1 ? beyond : -beyond) - Dense.dot(direction, input), direction);
        }
        return input;
    }
}
