package org.mimax.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.Boundary;
import org.mimax.fit.Fitting;

/**
 * How often a fit gives p ≤ 0.05 in the designs of real studies: on independent views, and on views that share two classes.
 * Its argument is a pattern for the designs' names.
 */
public final class StudyAlarms {
    private static final int RUNS = 1000;
    private static final int POWER_RUNS = 200;
    private static final int COLUMNS = 6;

    /** The classes lie so far from their middle, in one column of each view. */
    private static final double SHIFT = 2;

    private record Design(String name, int units, Set<Trouble> troubles) {}

    private enum Trouble {
        /** Of three views, 30% of the rows lack two, and a further 20% lack one. */
        GAPS,
        /** Groups of 1 to 8 rows, which differ as much as their rows do. */
        GROUPS,
        /** Three batches, which shift the means and have the deviations ½, 1 and 2. */
        BATCHES,
        /** A number that shifts the means, and widens the spread. */
        AGE,
        /** The fit chooses among 2 to 4 classes. */
        NUMBER,
        /** It chooses the boundary. */
        BOUNDARY
    }

    private static final List<Design> DESIGNS = List.of(
            new Design("gaps", 90, Set.of(Trouble.GAPS)),
            new Design("20 groups", 20, Set.of(Trouble.GROUPS)),
            new Design("60 groups", 60, Set.of(Trouble.GROUPS)),
            new Design("batches", 90, Set.of(Trouble.BATCHES)),
            new Design("age", 90, Set.of(Trouble.AGE)),
            new Design("all together", 24, Set.of(Trouble.GAPS, Trouble.GROUPS, Trouble.BATCHES)),
            new Design("12 rows", 12, Set.of()),
            new Design("24 rows in batches", 24, Set.of(Trouble.BATCHES)),
            new Design("40 rows", 40, Set.of()),
            new Design("choosing the number", 64, Set.of(Trouble.NUMBER)),
            new Design("choosing the boundary", 64, Set.of(Trouble.BOUNDARY)),
            new Design("choosing both, in batches", 64, Set.of(Trouble.NUMBER, Trouble.BOUNDARY, Trouble.BATCHES)),
            new Design("choosing the boundary, of 20 groups", 20, Set.of(Trouble.BOUNDARY, Trouble.GROUPS)),
            new Design("choosing the boundary, of 40 rows with an age", 40, Set.of(Trouble.BOUNDARY, Trouble.AGE)),
            new Design(
                    "choosing the boundary, of all together",
                    24,
                    Set.of(Trouble.BOUNDARY, Trouble.GAPS, Trouble.GROUPS, Trouble.BATCHES)));

    private StudyAlarms() {}

    public static void main(String[] args) {
        System.out.println("design, false alarms, power");
        DESIGNS.stream()
                .filter(design ->
                        Pattern.compile(args[0]).matcher(design.name()).find())
                .forEach(design -> System.out.printf(
                        Locale.ROOT,
                        "%s, %.3f, %.2f%n",
                        design.name(),
                        rate(design, 0, RUNS),
                        rate(design, SHIFT, POWER_RUNS)));
    }

    private static double rate(Design design, double shift, int runs) {
        return IntStream.range(0, runs)
                .parallel()
                .mapToDouble(run ->
                        fitting(design, shift, run).seed(run).threads(1).fit().pValue() <= 0.05 ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private static Fitting fitting(Design design, double shift, int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Set<Trouble> has = design.troubles();
        int[] units = IntStream.range(0, design.units())
                .flatMap(unit ->
                        IntStream.generate(() -> unit).limit(has.contains(Trouble.GROUPS) ? random.nextInt(1, 9) : 1))
                .toArray();
        double[] ages = random.doubles(design.units(), 0, 2).toArray();
        double[] draws = random.doubles(design.units()).toArray();
        double[][][] views = new double[has.contains(Trouble.GAPS) ? 3 : 2][units.length][COLUMNS];
        for (int v = 0; v < views.length; v++) {
            for (int j = 0; j < COLUMNS; j++) {
                double[] effects = DoubleStream.generate(random::nextGaussian)
                        .limit(design.units() + 4L)
                        .toArray();
                for (int i = 0; i < units.length; i++) {
                    int unit = units[i];
                    double own = has.contains(Trouble.GROUPS)
                            ? (random.nextGaussian() + effects[4 + unit]) / Math.sqrt(2)
                            : random.nextGaussian();
                    double cell = own + (j > 0 ? 0 : unit % 2 == 0 ? shift : -shift);
                    cell = has.contains(Trouble.BATCHES)
                            ? Math.scalb(cell, unit % 3 - 1) + 2 * effects[unit % 3]
                            : cell;
                    cell = has.contains(Trouble.AGE) ? (0.5 + ages[unit]) * cell + 2 * effects[3] * ages[unit] : cell;
                    views[v][i][j] = has.contains(Trouble.GAPS) && v > 0 && draws[unit] < (v == 1 ? 0.3 : 0.5)
                            ? Double.NaN
                            : cell;
                }
            }
        }
        IntFunction<String[]> names = modulus ->
                Arrays.stream(units).mapToObj(unit -> "u" + unit % modulus).toArray(String[]::new);
        // The test sees only the first refit of each candidate, so the others would be a waste.
        Fitting fitting = has.contains(Trouble.NUMBER)
                ? Fitting.of(views).classes(2, 4).refits(2)
                : Fitting.of(views).refits(0);
        fitting = has.contains(Trouble.BOUNDARY) ? fitting.boundary(Boundary.BEST) : fitting;
        fitting = has.contains(Trouble.GROUPS) ? fitting.groups(names.apply(design.units())) : fitting;
        fitting = has.contains(Trouble.BATCHES) ? fitting.covariate("batch", names.apply(3)) : fitting;
        return has.contains(Trouble.AGE) ? fitting.covariate("age", Dense.pick(ages, units)) : fitting;
    }
}
