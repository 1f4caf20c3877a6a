package org.mimax.fit.features;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Cholesky;
import org.mimax.data.DenseMatrix;
import org.mimax.data.Each;
import org.mimax.data.Products;
import org.mimax.fit.table.Limits;

/**
 * What a curved boundary puts before the ridge, once for all fits of a view: Nyström's features, whose products are the
 * {@link Kernel} between two rows as far as the landmarks can tell.
 */
public final class Bending {
    /** A wide view gets fewer landmarks than the most, since the model holds all their cells. */
    private static final int LEAST_LANDMARKS = 300;

    private static final int LANDMARK_CELLS = 500_000;

    /** Keeps landmarks that are the same from making their matrix singular. */
    private static final double JITTER = 1e-6;

    /** So many rows share a product with the landmarks. */
    private static final int BLOCK = 256;

    private final List<FeatureStep> steps;
    private final Placing placing;
    private final Kernel kernel;

    /** The inverse root of the landmarks' own matrix, with a column for each feature. */
    private final double[][] root;

    /** Takes its landmarks from the first of some rows that have the view. */
    Bending(Pipeline plain, int[] rows) {
        int count = Math.max(
                LEAST_LANDMARKS,
                Math.min(Limits.MOST_LANDMARKS, LANDMARK_CELLS / plain.view().width()));
        int[] present =
                Arrays.stream(rows).filter(plain.view()::has).limit(count).toArray();
        Features features =
                new Features(plain, present.length < 2 ? plain.view().presentRows() : present);
        double unit = Dense.mean(features.matrix.squaredLengths());
        double factor = unit > 0 ? 1 / Math.sqrt(unit) : 0;
        placing = features.placing(factor);
        kernel = new Kernel(Each.row(features.matrix.toRows(), row -> Dense.scaled(row, factor)));
        steps = List.of(features.steps.get(0), placing, kernel);
        double[][] own = kernel.likenesses(kernel.landmarks);
        IntStream.range(0, own.length).forEach(l -> own[l][l] += JITTER);
        root = Dense.transpose(Cholesky.inverseFactor(own).orElseThrow());
    }

    int landmarks() {
        return root.length;
    }

    /** A function of blocks of rows, which it gets as they are placed. */
    private double[][] inBlocks(Pipeline view, int[] rows, UnaryOperator<double[][]> function) {
        return IntStream.range(0, (rows.length + BLOCK - 1) / BLOCK)
                .parallel()
                .mapToObj(block ->
                        function.apply(Arrays.stream(rows, block * BLOCK, Math.min(rows.length, (block + 1) * BLOCK))
                                .mapToObj(i -> placing.apply(steps.get(0).apply(view.row(i))))
                                .toArray(double[][]::new)))
                .flatMap(Stream::of)
                .toArray(double[][]::new);
    }

    private double[][] covariates(double[][] placed) {
        return Each.row(placed, row -> Arrays.copyOfRange(row, kernel.landmarks[0].length, row.length));
    }

    double[][] scores(Pipeline view, Classifier classifier, int[] rows) {
        double[][] weights = classifier.weights;
        return inBlocks(view, rows, placed -> {
            double[][] likenesses = kernel.likenesses(placed);
            double[][] others = covariates(placed);
            return IntStream.range(0, placed.length)
                    .mapToObj(i -> {
                        double[] scores = Dense.times(weights, Dense.joined(likenesses[i], others[i]));
                        Dense.add(scores, 1, classifier.biases);
                        return scores;
                    })
                    .toArray(double[][]::new);
        });
    }

    /** The features are centred and rid of the covariates once more, since the kernel may have brought those back. */
    Pipeline.Trained train(Pipeline view, int[] own, int[] rows) {
        double[][] features = inBlocks(view, rows, placed -> Products.times(kernel.likenesses(placed), root));
        double[] means = centre(features);
        double[][] others =
                view.covariates().isEmpty() ? new double[rows.length][0] : inBlocks(view, rows, this::covariates);
        double[] centres = centre(others);
        Optional<Decomposition> spanned =
                view.covariates().map(table -> Decomposition.of(new DenseMatrix(others), true));
        double[][] basis = spanned.map(found -> found.scores).orElse(others);
        double[][] along =
                spanned.map(found -> Products.transposeTimes(basis, features)).orElse(new double[0][]);
        spanned.ifPresent(found -> IntStream.range(0, rows.length)
                .forEach(i -> Dense.add(features[i], -1, Dense.transposeTimes(along, basis[i]))));
        return new Pipeline.Trained(
                own, Decomposition.of(new DenseMatrix(features), true), basis, (weights, biases) -> {
                    double[][] ofCovariates = spanned.map(found -> found.weights.apply(
                                    Each.row(weights, w -> Dense.scaled(Dense.times(along, w), -1))))
                            .orElse(new double[weights.length][0]);
                    double[][] all = new double[weights.length][];
                    Arrays.setAll(all, c -> Dense.joined(Dense.times(root, weights[c]), ofCovariates[c]));
                    Dense.add(biases, -1, Dense.times(weights, means));
                    Dense.add(biases, -1, Dense.times(ofCovariates, centres));
                    return new Classifier(steps, all, biases);
                });
    }

    /** In place. Returns the columns' means. */
    private static double[] centre(double[][] rows) {
        double[] means = new double[rows[0].length];
        Stream.of(rows).forEach(row -> Dense.add(means, 1.0 / rows.length, row));
        Stream.of(rows).forEach(row -> Dense.add(row, -1, means));
        return means;
    }
}
