package org.mimax.benchmarks;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.fit.Boundary;
import org.mimax.fit.DataTable;
import org.mimax.fit.FileOptions;
import org.mimax.fit.Fitting;

/**
 * A design in which unrelated views can look related. Related views also share two classes, which lie four standard deviations
 * apart in one column, or have twice the counts in a fifth of the columns.
 *
 * @param draw given whether the views are related, a fitting whose only options are its covariates and a curved boundary
 */
record MadeUpStudy(String name, BiFunction<Boolean, SplittableRandom, Fitting> draw) {
    private static final int COLUMNS = 6;
    private static final double SHIFT = 2;

    private enum Trouble {
        /** Of three views, 30% of the rows lack two, and a further 20% lack one. */
        GAPS,
        /** Groups of 1 to 8 rows, which differ as much as their rows do. The first view has a column "subject". */
        GROUPS,
        /** Three batches, which shift the means and have the deviations ½, 1 and 2. */
        BATCHES,
        /** A number that shifts the means, and widens the spread. */
        AGE,
        CURVED
    }

    static final List<MadeUpStudy> ALL = List.of(
            plain("12 rows", 12, SplittableRandom::nextGaussian),
            plain("40 rows", 40, SplittableRandom::nextGaussian),
            plain("64 rows", 64, SplittableRandom::nextGaussian),
            plain("400 rows", 400, SplittableRandom::nextGaussian),
            plain("lognormal values", 200, random -> Math.exp(2 * random.nextGaussian())),
            plain("Cauchy values", 200, random -> Math.tan(Math.PI * random.nextDouble())),
            plain("1% ones", 400, random -> random.nextDouble() < 0.01 ? 1 : 0),
            plain("10% ones", 200, random -> random.nextDouble() < 0.1 ? 1 : 0),
            new MadeUpStudy("every row twice", (related, random) -> {
                int[] twice = IntStream.range(0, 200).map(i -> i / 2).toArray();
                double[][][] views = views(100, COLUMNS, related, random, SplittableRandom::nextGaussian);
                return Fitting.of(Dense.pick(views[0], twice), Dense.pick(views[1], twice));
            }),
            counts(0.4, 0, 0),
            counts(0.7, 0, 0),
            counts(1.2, 0, 0),
            counts(0.7, 1, 0.1),
            counts(0.7, 1, 0.3),
            counts(1.2, 0.9, 0.3),
            series("AR(0.5)", 200, 0.5, 0),
            series("AR(0.9)", 200, 0.9, 0),
            series("AR(0.9) under twice the noise of a step", 200, 0.9, 2),
            series("random walks", 200, 1, 0),
            series("random walks under noise as large as a step", 200, 1, 1),
            series("random walks under twice that noise", 200, 1, 2),
            series("random walks under five times that noise", 200, 1, 5),
            series("random walks under ten times that noise", 2000, 1, 10),
            series("AR(0.9)", 40, 0.9, 0),
            series("random walks", 40, 1, 0),
            new MadeUpStudy("noisy random walks with a temperature", (related, random) -> {
                double[][][] views = series(200, COLUMNS, 1, 1, related, random);
                double[] temperatures = random.doubles(200, 0, 4).toArray();
                for (double[][] view : views) {
                    double[] slopes = Each.value(new double[COLUMNS], zero -> random.nextGaussian());
                    IntStream.range(0, view.length).forEach(i -> Dense.add(view[i], temperatures[i], slopes));
                }
                return Fitting.of(views).covariate("temperature", temperatures);
            }),
            new MadeUpStudy(
                    "AR(0.7), 100 rows of 60 columns, with a covariate",
                    (related, random) -> Fitting.of(series(100, 60, 0.7, 0, related, random))
                            .covariate("age", random.doubles(100).toArray())),
            new MadeUpStudy(
                    "AR(0.7), 100 rows of 60 columns",
                    (related, random) -> Fitting.of(series(100, 60, 0.7, 0, related, random))),
            new MadeUpStudy(
                    "random walks, 100 rows of 60 columns",
                    (related, random) -> Fitting.of(series(100, 60, 1, 1, related, random))),
            new MadeUpStudy("rows that are sorted by their class", (related, random) -> {
                double[][][] views = views(100, COLUMNS, false, random, SplittableRandom::nextGaussian);
                for (int i = 0; related && i < views[0].length / 2; i++) {
                    views[0][i][0] += 2 * SHIFT;
                    views[1][i][0] += 2 * SHIFT;
                }
                return Fitting.of(views);
            }),
            new MadeUpStudy("files that were each sorted", (related, random) -> {
                double[][][] views = views(100, COLUMNS, related, random, SplittableRandom::nextGaussian);
                Arrays.stream(views).forEach(view -> Arrays.sort(view, Comparator.comparingDouble(row -> row[0])));
                return Fitting.of(views);
            }),
            new MadeUpStudy("a weight in kg and in whole lb", (related, random) -> {
                double[][][] views = views(100, COLUMNS, related, random, SplittableRandom::nextGaussian);
                for (int i = 0; i < views[0].length; i++) {
                    double weight = 75 + 12 * random.nextGaussian();
                    views[0][i][1] = Math.rint(10 * weight) / 10;
                    views[1][i][1] = Math.rint(2.2046 * weight);
                }
                return Fitting.of(views);
            }),
            study("20 subjects", 20, Trouble.GROUPS),
            study("60 subjects", 60, Trouble.GROUPS),
            study("90 rows with gaps", 90, Trouble.GAPS),
            study("90 rows in batches", 90, Trouble.BATCHES),
            study("24 rows in batches", 24, Trouble.BATCHES),
            study("90 rows with an age", 90, Trouble.AGE),
            study("24 subjects with gaps and batches", 24, Trouble.GAPS, Trouble.GROUPS, Trouble.BATCHES),
            study("64 rows, curved", 64, Trouble.CURVED),
            study("64 rows in batches, curved", 64, Trouble.CURVED, Trouble.BATCHES),
            study("20 subjects, curved", 20, Trouble.CURVED, Trouble.GROUPS),
            study("40 rows with an age, curved", 40, Trouble.CURVED, Trouble.AGE),
            study(
                    "24 subjects with gaps and batches, curved",
                    24,
                    Trouble.CURVED,
                    Trouble.GAPS,
                    Trouble.GROUPS,
                    Trouble.BATCHES));

    private static double[][][] views(
            int rows, int columns, boolean related, SplittableRandom random, ToDoubleFunction<SplittableRandom> noise) {
        double[][][] views = new double[2][rows][columns];
        for (int i = 0; i < rows; i++) {
            double shift = !related ? 0 : random.nextBoolean() ? SHIFT : -SHIFT;
            for (double[][] view : views) {
                Arrays.setAll(view[i], j -> noise.applyAsDouble(random) + (j == 0 ? shift : 0));
            }
        }
        return views;
    }

    private static MadeUpStudy plain(String name, int rows, ToDoubleFunction<SplittableRandom> noise) {
        return new MadeUpStudy(name, (related, random) -> Fitting.of(views(rows, COLUMNS, related, random, noise)));
    }

    private static MadeUpStudy series(String name, int rows, double rho, double noise) {
        return new MadeUpStudy(
                name + ", " + rows + " rows",
                (related, random) -> Fitting.of(series(rows, COLUMNS, rho, noise, related, random)));
    }

    /** The classes are added to the series, not to its steps. */
    private static double[][][] series(
            int rows, int columns, double rho, double noise, boolean related, SplittableRandom random) {
        double[][][] views = views(rows, columns, related, random, own -> noise * own.nextGaussian());
        for (double[][] view : views) {
            double[] state = new double[columns];
            for (double[] row : view) {
                Arrays.setAll(state, j -> rho * state[j] + random.nextGaussian());
                Dense.add(row, 1, state);
            }
        }
        return views;
    }

    /** Poisson counts in 20 columns of unequal rates, times a lognormal depth that the views share. The logarithms of the rates may walk in steps of a given size. */
    private static MadeUpStudy counts(double sigma, double rho, double step) {
        return new MadeUpStudy(
                "counts with a shared depth, sigma = " + sigma
                        + (step > 0 ? ", and log rates of AR(" + rho + ") in steps of " + step : ""),
                (related, random) -> {
                    double[][][] views = new double[2][150][20];
                    double[][] rates = Each.row(
                            new double[2][20], row -> Each.value(row, zero -> 2 * Math.exp(random.nextGaussian())));
                    double[][] shifts = new double[2][20];
                    for (int i = 0; i < views[0].length; i++) {
                        double depth = Math.exp(sigma * random.nextGaussian());
                        double factor = related && random.nextBoolean() ? 2 : 1;
                        for (int v = 0; v < 2; v++) {
                            double[] own = rates[v];
                            double[] shift = shifts[v];
                            Arrays.setAll(shift, j -> step > 0 ? rho * shift[j] + step * random.nextGaussian() : 0);
                            Arrays.setAll(
                                    views[v][i],
                                    j -> poisson(depth * own[j] * Math.exp(shift[j]) * (j < 4 ? factor : 1), random));
                        }
                    }
                    return Fitting.of(views);
                });
    }

    static int poisson(double mean, SplittableRandom random) {
        int count = 0;
        for (double time = random.nextExponential(); time < mean; time += random.nextExponential()) {
            count++;
        }
        return count;
    }

    private static MadeUpStudy study(String name, int units, Trouble... troubles) {
        return new MadeUpStudy(name, (related, random) -> study(units, Set.of(troubles), related ? SHIFT : 0, random));
    }

    private static Fitting study(int count, Set<Trouble> has, double shift, SplittableRandom random) {
        int[] units = IntStream.range(0, count)
                .flatMap(unit ->
                        IntStream.generate(() -> unit).limit(has.contains(Trouble.GROUPS) ? random.nextInt(1, 9) : 1))
                .toArray();
        double[] ages = random.doubles(count, 0, 2).toArray();
        double[] draws = random.doubles(count).toArray();
        double[][][] views = new double[has.contains(Trouble.GAPS) ? 3 : 2][units.length][COLUMNS];
        for (int v = 0; v < views.length; v++) {
            for (int j = 0; j < COLUMNS; j++) {
                double[] effects = DoubleStream.generate(random::nextGaussian)
                        .limit(count + 4L)
                        .toArray();
                for (int i = 0; i < units.length; i++) {
                    int unit = units[i];
                    double own = has.contains(Trouble.GROUPS)
                            ? (random.nextGaussian() + effects[4 + unit]) / Math.sqrt(2)
                            : random.nextGaussian();
                    double value = own + (j > 0 ? 0 : unit % 2 == 0 ? shift : -shift);
                    value = has.contains(Trouble.BATCHES)
                            ? Math.scalb(value, unit % 3 - 1) + 2 * effects[unit % 3]
                            : value;
                    value = has.contains(Trouble.AGE)
                            ? (0.5 + ages[unit]) * value + 2 * effects[3] * ages[unit]
                            : value;
                    views[v][i][j] = has.contains(Trouble.GAPS) && v > 0 && draws[unit] < (v == 1 ? 0.3 : 0.5)
                            ? Double.NaN
                            : value;
                }
            }
        }
        DataTable[] tables = Arrays.stream(views).map(DataTable::of).toArray(DataTable[]::new);
        if (has.contains(Trouble.GROUPS)) {
            Arrays.setAll(views[0], i -> Dense.joined(views[0][i], new double[] {units[i]}));
            tables[0] = DataTable.of(views[0]).names("a", "b", "c", "d", "e", "f", "subject");
        }
        Fitting fitting = Fitting.ofTables(FileOptions.defaults(), tables);
        fitting = has.contains(Trouble.CURVED) ? fitting.boundary(Boundary.BEST) : fitting;
        fitting = has.contains(Trouble.BATCHES)
                ? fitting.covariate(
                        "batch",
                        Arrays.stream(units).mapToObj(unit -> "b" + unit % 3).toArray(String[]::new))
                : fitting;
        return has.contains(Trouble.AGE) ? fitting.covariate("age", Dense.pick(ages, units)) : fitting;
    }
}
