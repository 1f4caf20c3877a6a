package org.mimax.fit.train;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.fit.linear.Basis;
import org.mimax.fit.linear.Lanczos;

/** The leading components of regularised multiset CCA, which maximise the sum of their correlations. */
final class MultisetCca {
    private final List<RidgeView> views;
    private final List<Smoother.Root> roots;
    private final int[] starts;

    MultisetCca(List<RidgeView> views, ToDoubleFunction<RidgeView> ridge) {
        this.views = views;
        roots = views.stream()
                .map(view -> view.smoother.root(ridge.applyAsDouble(view)))
                .toList();
        starts = new int[views.size() + 1];
        IntStream.range(0, views.size())
                .forEach(v -> starts[v + 1] = starts[v] + roots.get(v).size());
    }

    /** A row for each component, scaled by the root of its eigenvalue. */
    double[][] leading(int count, SplittableRandom random) {
        // The start is drawn for the samples, so that the order of the columns cannot matter.
        double[][] drawn = Basis.gaussians(count, views.get(0).samples(), random);
        return Lanczos.of(
                        this::apply,
                        gather(Collections.nCopies(views.size(), drawn)),
                        Math.max(100, Math.min(10 * count, 200 + 2 * count)))
                .map(found -> {
                    double[][] components = total(scores(found.leading(count)));
                    Arrays.setAll(
                            components,
                            k -> Dense.scaled(
                                    components[k],
                                    Math.sqrt(Math.max(0, found.eigen().values[k])
                                            / (Dense.dot(components[k], components[k]) + 1e-12))));
                    return components;
                })
                .orElse(drawn);
    }

    private double[][] apply(double[][] block) {
        List<double[][]> scores = scores(block);
        double[][] total = total(scores);
        scores.forEach(own -> Arrays.setAll(own, k -> {
            double[] others = total[k].clone();
            Dense.add(others, -1, own[k]);
            return others;
        }));
        return gather(scores);
    }

    private List<double[][]> scores(double[][] block) {
        return IntStream.range(0, views.size())
                .mapToObj(v -> views.get(v)
                        .spread(roots.get(v)
                                .times()
                                .apply(Each.row(
                                        block, vector -> Arrays.copyOfRange(vector, starts[v], starts[v + 1])))))
                .toList();
    }

    private double[][] gather(List<double[][]> scores) {
        double[][] block = new double[scores.get(0).length][starts[views.size()]];
        for (int v = 0; v < views.size(); v++) {
            double[][] projected =
                    roots.get(v).transposeTimes().apply(views.get(v).own(scores.get(v)));
            for (int k = 0; k < block.length; k++) {
                System.arraycopy(projected[k], 0, block[k], starts[v], projected[k].length);
            }
        }
        return block;
    }

    private static double[][] total(List<double[][]> scores) {
        double[][] total = new double[scores.get(0).length][scores.get(0)[0].length];
        scores.forEach(own -> IntStream.range(0, total.length).forEach(k -> Dense.add(total[k], 1, own[k])));
        return total;
    }
}
