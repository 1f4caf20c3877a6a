package org.mimax.fit.model;

import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;
import org.mimax.data.Each;
import org.mimax.data.Products;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.table.ViewData;
import org.mimax.fit.transform.Centring;
import org.mimax.fit.transform.ColumnScale;
import org.mimax.fit.transform.KernelMap;
import org.mimax.fit.transform.LibrarySize;
import org.mimax.fit.transform.Pipeline;
import org.mimax.fit.transform.Transform;

/**
 * One view's softmax classifier, in training and after loading. Its steps prepare the view's columns. A class's score is then
 * its bias, plus a weighted sum of the centred columns and covariates, plus one of the kernels if the boundary is curved.
 */
public final class Classifier {
    /** A curved boundary, with a weight for each class and landmark. */
    public static final class Curve {
        public final KernelMap steps;
        public final double[][] weights;

        public Curve(KernelMap steps, double[][] weights) {
            this.steps = steps;
            this.weights = weights;
        }
    }

    /** The slopes of a curved boundary are taken at so many landmarks. */
    private static final int SLOPES = 200;

    /** So many dense columns are added to the scores together. */
    private static final int BLOCK = 12;

    public final List<Transform> steps;
    public final Centring centring;

    /** For each class, a weight for each column and then for each covariate, in their own units. */
    public final double[][] weights;

    public final double[] biases;
    public final Optional<Curve> curve;

    /** A fit asks for the scores of its own rows many times. */
    private volatile SoftReference<double @Nullable [][]> ofAllRows = new SoftReference<>(null);

    public Classifier(
            List<Transform> steps, Centring centring, double[][] weights, double[] biases, Optional<Curve> curve) {
        this.steps = steps;
        this.centring = centring;
        this.weights = weights;
        this.biases = biases;
        this.curve = curve;
    }

    /** The classifier for a table that lacks some columns. Counts are then scaled to the share of the usual total that the others have. */
    Classifier without(IntPredicate isLacking) {
        List<Transform> own = steps.stream()
                .map(step -> step instanceof LibrarySize counts ? counts.without(isLacking, centring) : step)
                .toList();
        return new Classifier(own, centring, weights, biases, curve);
    }

    /** Counts have none, and so are never out of range. */
    boolean hasUnits() {
        return Pipeline.find(steps, LibrarySize.class).isEmpty();
    }

    public ViewData prepared(ViewData given) {
        ViewData view = given;
        for (Transform step : steps) {
            view = step.apply(view);
        }
        return view;
    }

    /**
     * For each class, the score of each row. A linear boundary may be given the prepared columns alone, and the covariates
     * {@linkplain #addTerms later}.
     *
     * @param inputs the prepared columns, and then the covariates
     */
    public double[][] scores(List<NumericColumn> inputs) {
        double[][] scores = curve.map(own -> {
                    double[][] byLandmark = Dense.transpose(own.weights);
                    return Dense.transpose(own.steps.map(inputs, kernels -> Products.times(kernels, byLandmark)));
                })
                .orElseGet(() -> new double[biases.length][inputs.get(0).length()]);
        for (int c = 0; c < scores.length; c++) {
            shift(scores[c], atZero(c));
        }
        int first = curve.map(own -> own.steps.residuals().factors.length).orElse(0);
        addTerms(scores, inputs.subList(first, inputs.size()), first);
        return scores;
    }

    /** The linear part of a class's score for a row of zeros. */
    private double atZero(int which) {
        double score = biases[which];
        for (int j = 0; j < weights[which].length; j++) {
            score += weights[which][j] * centring.scales().get(j).centred(0);
        }
        return score;
    }

    private static void shift(double[] values, double by) {
        for (int i = 0; i < values.length; i++) {
            values[i] += by;
        }
    }

    /**
     * Adds what some inputs, from a given one on, do to the scores beyond what zeros would. A zero then adds exactly nothing,
     * so a sparse column takes no time for it, and gives the same digits as a dense one.
     */
    public void addTerms(double[][] scores, List<NumericColumn> inputs, int first) {
        if (inputs.size() > BLOCK
                && IntStream.range(0, BLOCK)
                                .filter(k ->
                                        inputs.get(k * (inputs.size() / BLOCK)).isSparse())
                                .count()
                        > BLOCK / 2) {
            addSparseTerms(scores, inputs, first);
            return;
        }
        for (int from = 0; from < inputs.size(); from += BLOCK) {
            int start = first + from;
            double[][] terms = inputs.subList(from, Math.min(inputs.size(), from + BLOCK)).stream()
                    .map(NumericColumn::values)
                    .toArray(double[][]::new);
            Arrays.setAll(
                    terms,
                    k -> centring.scales()
                            .get(start + k)
                            .centred(terms[k], centring.scales().get(start + k).centred(0)));
            Products.addTimes(
                    scores, Each.row(weights, own -> Arrays.copyOfRange(own, start, start + terms.length)), terms);
        }
    }

    /** A row's scores lie side by side meanwhile, so that an entry is one access of the memory. */
    private void addSparseTerms(double[][] scores, List<NumericColumn> inputs, int first) {
        double[][] byRow = Dense.transpose(scores);
        double[] own = new double[scores.length];
        for (int j = 0; j < inputs.size(); j++) {
            Interruption.check();
            int column = first + j;
            ColumnScale scale = centring.scales().get(column);
            double ofZero = scale.centred(0);
            Arrays.setAll(own, c -> weights[c][column]);
            inputs.get(j).forEach((i, value) -> addFew(byRow[i], scale.centred(value) - ofZero, own));
        }
        for (int i = 0; i < byRow.length; i++) {
            for (int c = 0; c < own.length; c++) {
                scores[c][i] = byRow[i][c];
            }
        }
    }

    /** {@link Dense#add} is compiled for long vectors. */
    private static void addFew(double[] sums, double factor, double[] values) {
        for (int c = 0; c < sums.length; c++) {
            sums[c] += factor * values[c];
        }
    }

    /** For each of some rows of the view that it was fitted on, the score of each class. Picking rows of a sparse view takes as long as scoring all. */
    public double[][] scores(Pipeline view, int[] rows) {
        double[][] all = ofAllRows.get();
        int count = view.view().rows();
        if (all == null
                && (rows.length == count || (curve.isEmpty() && view.view().density() < NumericColumn.SPARSE))) {
            all = scores(view.inputs(IntStream.range(0, count).toArray()));
            ofAllRows = new SoftReference<>(all);
        }
        return Dense.transpose(all == null ? scores(view.inputs(rows)) : Each.row(all, own -> Dense.pick(own, rows)));
    }

    /**
     * The slopes of a class's score, less the mean score, over each column's range, so that their squares cannot overflow. A linear boundary has one row of them, and
     * a curved one has a row at each of some landmarks.
     */
    public double[][] slopes(int which) {
        double[][] all = curve.map(own -> own.weights).orElse(weights);
        double[] own = all[which].clone();
        Stream.of(all).forEach(other -> Dense.add(own, -1.0 / all.length, other));
        double[][] slopes = curve.map(found -> found.steps)
                .map(map -> Each.row(
                        map.kernel()
                                .gradients(
                                        Arrays.copyOf(
                                                map.kernel().landmarks,
                                                Math.min(SLOPES, map.kernel().landmarks.length)),
                                        own),
                        row -> Dense.hadamard(row, map.residuals().factors)))
                .orElse(new double[][] {own});
        for (double[] row : slopes) {
            Arrays.setAll(
                    row,
                    j -> centring.scales().get(j).scale() > 0
                            ? row[j] / centring.scales().get(j).scale()
                            : 0);
        }
        return slopes;
    }

    /** For each column, the mean square of its slopes, summed over the classes. */
    double[] squaredSlopes() {
        double[][] points = IntStream.range(0, biases.length)
                .mapToObj(this::slopes)
                .flatMap(Stream::of)
                .toArray(double[][]::new);
        return Dense.scaled(Dense.squaredLengths(Dense.transpose(points)), (double) biases.length / points.length);
    }

    public static double[] softmax(double[] scores) {
        double largest = scores[Dense.largest(scores)];
        double[] weights = new double[scores.length];
        double total = 0;
        for (int c = 0; c < scores.length; c++) {
            weights[c] = Math.exp(scores[c] - largest);
            total += weights[c];
        }
        return Dense.scaled(weights, 1 / total);
    }

    /** The classifier whose scores are this one's times a factor. */
    public Classifier scaled(double factor) {
        return with(rows -> Each.row(rows, own -> Dense.scaled(own, factor)), Dense.scaled(biases, factor));
    }

    /** The classifier whose class c is this one's class {@code old[c]}. */
    public Classifier renamed(int[] old) {
        return with(rows -> Dense.pick(rows, old), Dense.pick(biases, old));
    }

    private Classifier with(UnaryOperator<double[][]> change, double[] otherBiases) {
        return new Classifier(
                steps,
                centring,
                change.apply(weights),
                otherBiases,
                curve.map(own -> new Curve(own.steps, change.apply(own.weights))));
    }
}
