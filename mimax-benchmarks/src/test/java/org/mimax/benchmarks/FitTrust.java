package org.mimax.benchmarks;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.Boundary;
import org.mimax.fit.Findings;
import org.mimax.fit.Fitting;
import org.mimax.fit.train.Baselines;

/**
 * The error of all views together, and how far a fit can be trusted: the share of the rows that another seed moves, and
 * the mean of 1 − probability. The luck of the rows matters more than that of the seed, so each of several draws of nine
 * tenths of the rows, and at most 1,000, is fitted with two seeds. Its arguments are the methods, with commas; the number
 * of draws; and folders, as {@link LabelledViews#of} takes them.
 */
public final class FitTrust {
    private static final int MOST_ROWS = 1000;

    /** The doubt is NaN for a method without probabilities. */
    private static final class Result {
        final int[] classes;
        final double doubt;
        final int count;
        final boolean curved;

        Result(int[] classes, double doubt, int count, boolean curved) {
            this.classes = classes;
            this.doubt = doubt;
            this.count = count;
            this.curved = curved;
        }
    }

    private FitTrust() {}

    public static void main(String[] args) throws IOException {
        List<String> methods = List.of(args[0].split(",", -1));
        int draws = Integer.parseInt(args[1]);
        double[][] means = new double[methods.size()][6];
        System.out.println("data, method, error, moved, doubt, classes within one, curved, seconds");
        for (String folder : List.of(args).subList(2, args.length)) {
            LabelledViews data = LabelledViews.of(folder);
            for (int k = 0; k < methods.size(); k++) {
                double[] figures = new double[means[k].length];
                for (int draw = 0; draw < draws; draw++) {
                    LabelledViews part =
                            data.cut(Math.min(MOST_ROWS, data.classes().size() * 9 / 10), draw);
                    Dense.add(figures, 1.0 / draws, figures(part, methods.get(k), draw));
                }
                print(data.name(), methods.get(k), figures);
                Dense.add(means[k], 1.0 / (args.length - 2), figures);
            }
        }
        IntStream.range(0, means.length).forEach(k -> print("mean", methods.get(k), means[k]));
    }

    private static void print(String data, String method, double[] figures) {
        System.out.println(data + ", " + method
                + Arrays.stream(figures)
                        .mapToObj(own -> String.format(Locale.ROOT, ", %.3f", own))
                        .collect(Collectors.joining()));
    }

    private static double[] figures(LabelledViews data, String method, int draw) {
        long start = System.nanoTime();
        List<Result> results = IntStream.of(2 * draw, 2 * draw + 1)
                .parallel()
                .mapToObj(seed -> result(data, method, seed))
                .toList();
        double seconds = (System.nanoTime() - start) / 1e9 / results.size();
        ToDoubleFunction<ToDoubleFunction<Result>> mean =
                figure -> results.stream().mapToDouble(figure).average().orElseThrow();
        return new double[] {
            mean.applyAsDouble(own -> LabelledViews.distance(data.truth(), own.classes)),
            LabelledViews.distance(results.get(0).classes, results.get(1).classes),
            mean.applyAsDouble(own -> own.doubt),
            mean.applyAsDouble(own -> Math.abs(own.count - data.classCount()) <= 1 ? 1 : 0),
            mean.applyAsDouble(own -> own.curved ? 1 : 0),
            seconds
        };
    }

    private static Result result(LabelledViews data, String method, int seed) {
        int classes = data.classCount();
        Fitting fitting = Fitting.of(data.views().toArray(double[][][]::new))
                .classes(classes)
                .seed(seed);
        return switch (method) {
            case "k-means" -> new Result(Baselines.kMeans(data.views(), classes, seed), Double.NaN, classes, false);
            case "spectral" -> new Result(Baselines.spectral(data.views(), classes, seed), Double.NaN, classes, false);
            case "one" -> result(fitting.refits(0));
            case "default" -> result(fitting);
            case "curved" -> result(fitting.boundary(Boundary.CURVED));
            case "best" -> result(fitting.boundary(Boundary.BEST));
            case "range" -> result(fitting.classes(2, Math.max(8, classes + 3)));
            default ->
                throw new IllegalArgumentException(
                        "the methods are k-means, spectral, one, default, curved, best and range");
        };
    }

    private static Result result(Fitting fitting) {
        Findings found = fitting.fit();
        return new Result(
                found.classes(),
                Stream.of(found.probabilities())
                        .mapToDouble(own -> 1 - own[Dense.largest(own)])
                        .average()
                        .orElseThrow(),
                found.model().classNames().size(),
                found.model().boundary() == Boundary.CURVED);
    }
}
