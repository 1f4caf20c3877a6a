package org.mimax.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.Boundary;
import org.mimax.fit.Findings;
import org.mimax.fit.Fitting;
import org.mimax.fit.linear.Basis;

/**
 * What each kind of boundary finds in made-up data, as the mean error of one view on new rows; and how sure a fit of noise is.
 * Its argument is a pattern for the names of the sets.
 */
public final class FitBends {
    private static final int SEEDS = 3;
    private static final int NEW_ROWS = 2000;

    /** A row of one view, for a thing of class 0 or 1. */
    private record Shape(String name, int rows, BiFunction<Integer, SplittableRandom, double[]> row) {}

    private static final List<Shape> SHAPES = List.of(
            new Shape("stereo shift of 20 bits", 4000, (c, random) -> {
                double[] bits = random.ints(20, 0, 2).asDoubleStream().toArray();
                return IntStream.range(0, 40)
                        .mapToDouble(j -> bits[j < 20 ? j : (j + 2 * c - 1) % 20])
                        .toArray();
            }),
            new Shape("two rings", 1400, (c, random) -> {
                double angle = 2 * Math.PI * random.nextDouble();
                double radius = 1 + 2 * c + 0.2 * random.nextGaussian();
                return withNoise(random, radius * Math.cos(angle), radius * Math.sin(angle));
            }),
            new Shape("exclusive or", 1400, (c, random) -> {
                int sign = random.nextBoolean() ? 1 : -1;
                return withNoise(
                        random, sign + 0.3 * random.nextGaussian(), sign * (2 * c - 1) + 0.3 * random.nextGaussian());
            }),
            new Shape("the paper's perceptrons at alpha 6", 600, (c, random) -> {
                double[] row = Basis.gaussians(1, 100, random)[0];
                return Dense.scaled(row, Math.signum(Dense.mean(row)) * (2 * c - 1));
            }),
            new Shape("noise of 10 columns", 400, (c, random) -> withNoise(random)),
            new Shape("noise of 500 columns", 200, (c, random) -> Basis.gaussians(1, 500, random)[0]));

    private FitBends() {}

    private static double[] withNoise(SplittableRandom random, double... cells) {
        return Dense.joined(cells, Basis.gaussians(1, 10, random)[0]);
    }

    public static void main(String[] args) {
        System.out.println("data, rows, boundary, error, curved, probability beyond the largest share");
        for (Shape shape : SHAPES) {
            for (Boundary boundary :
                    Pattern.compile(args[0]).matcher(shape.name).find()
                            ? List.of(Boundary.LINEAR, Boundary.BEST)
                            : List.<Boundary>of()) {
                double[] means = new double[3];
                IntStream.range(0, SEEDS)
                        .forEach(seed -> Dense.add(means, 1.0 / SEEDS, figures(shape, boundary, seed)));
                System.out.printf(
                        Locale.ROOT,
                        "%s, %d, %s, %.3f, %.2f, %.2f%n",
                        shape.name,
                        shape.rows,
                        boundary,
                        means[0],
                        means[1],
                        means[2]);
            }
        }
    }

    private static double[] figures(Shape shape, Boundary boundary, int seed) {
        SplittableRandom random = new SplittableRandom(100L + seed);
        Function<int[], double[][]> view = classes ->
                Arrays.stream(classes).mapToObj(c -> shape.row.apply(c, random)).toArray(double[][]::new);
        int[] classes = random.ints(shape.rows, 0, 2).toArray();
        Findings found = Fitting.of(view.apply(classes), view.apply(classes))
                .classes(2)
                .boundary(boundary)
                .seed(seed)
                .fit();
        int[] fresh = random.ints(NEW_ROWS, 0, 2).toArray();
        double[][] byClass = Dense.transpose(found.probabilities());
        return new double[] {
            IntStream.of(1, 2)
                    .mapToDouble(v -> LabelledViews.distance(
                            fresh,
                            Stream.of(found.model().views(v).probabilities(view.apply(fresh)))
                                    .mapToInt(Dense::largest)
                                    .toArray()))
                    .average()
                    .orElseThrow(),
            found.model().boundary() == Boundary.CURVED ? 1 : 0,
            Stream.of(found.probabilities())
                            .mapToDouble(own -> own[Dense.largest(own)])
                            .average()
                            .orElseThrow()
                    - Math.max(Dense.mean(byClass[0]), Dense.mean(byClass[1]))
        };
    }
}
