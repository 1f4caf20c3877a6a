package org.mimax.theory.student;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.Loss;
import org.mimax.api.Loss.Derivatives;

/** The fold of a loss: the largest eigenvalue of −χH over all fields, for its Hessian H. Above 1 the proximal point jumps as ω moves. */
final class Fold {
    private static final double SPACING = 0.2;
    private static final double LEAST_STEP = 1e-5;

    private record Place(double u1, double u2, Derivatives derivatives) {
        double fold(double chi1, double chi2) {
            return largerEigenvalue(
                    -chi1 * derivatives.firstTwice(),
                    -chi2 * derivatives.secondTwice(),
                    chi1 * chi2 * derivatives.mixed() * derivatives.mixed());
        }
    }

    private final Loss loss;
    private final List<Place> grid;

    /** The grid reaches far out, where the agreement loss is most concave. */
    Fold(Loss loss) {
        this.loss = loss;
        double[] fields = DoubleStream.concat(
                        IntStream.range(0, 20).mapToDouble(k -> k * SPACING), DoubleStream.of(4, 6, 10, 40))
                .toArray();
        grid = Arrays.stream(fields)
                .boxed()
                .flatMap(one -> Arrays.stream(fields)
                        .flatMap(two -> DoubleStream.of(two, -two))
                        .mapToObj(two -> place(one, two)))
                .toList();
    }

    private Place place(double u1, double u2) {
        return new Place(u1, u2, loss.derivatives(u1, u2));
    }

    /** The best place of the grid, improved by a compass search. */
    double at(double chi1, double chi2) {
        Place best = best(grid, chi1, chi2);
        for (double step = SPACING / 2; step > LEAST_STEP; step *= 0.7) {
            double u1 = best.u1;
            double u2 = best.u2;
            best = best(
                    List.of(
                            best,
                            place(u1 + step, u2),
                            place(u1 - step, u2),
                            place(u1, u2 + step),
                            place(u1, u2 - step)),
                    chi1,
                    chi2);
        }
        return best.fold(chi1, chi2);
    }

    private static Place best(List<Place> places, double chi1, double chi2) {
        return places.stream()
                .reduce((one, two) -> two.fold(chi1, chi2) > one.fold(chi1, chi2) ? two : one)
                .orElseThrow();
    }

    /** Of a 2 × 2 matrix, from its diagonal and the product of its other entries. */
    static double largerEigenvalue(double first, double second, double product) {
        return (first + second) / 2 + Math.sqrt((first - second) * (first - second) / 4 + product);
    }
}
