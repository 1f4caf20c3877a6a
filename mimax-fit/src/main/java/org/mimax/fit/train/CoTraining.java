package org.mimax.fit.train;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.fit.model.Classifier;
import org.mimax.fit.table.Labels;

/**
 * Each view regresses on the posterior of all views together. Views exchange only leave-one-out predictions, with an Onsager
 * term. Otherwise a view with more features than samples would overfit, and the views would agree even on noise.
 */
final class CoTraining {
    /**
     * How a view learns from its targets.
     *
     * @param sharpness 0 is least squares, and 1 is logistic regression
     * @param caution how many steps the ridge lies above the one with the least leave-one-out error
     */
    record Style(double sharpness, int caution) {}

    /** The class probabilities from all views together. */
    double[][] joint;

    double[] shares = {};

    /** The leave-one-out log likelihood ratio against independent views, per row. */
    double likelihood;

    /** That of the last sweep. */
    GraphPrior prior = GraphPrior.NONE;

    final Style style;
    private final List<Student> students;
    private int sweeps;

    CoTraining(List<RidgeView> views, double[][] start, Style style, Labels labels) {
        this.style = style;
        joint = start;
        students = views.stream()
                .map(view -> new Student(view, view.own(start), view.own(labels)))
                .toList();
    }

    /**
     * Trains for so many sweeps, or until the likelihood changes by less than a given share.
     *
     * @param priorOf is given the class probabilities from all views together
     */
    CoTraining run(int most, double settled, Function<double[][], GraphPrior> priorOf) {
        for (int quiet = 0; sweeps < most && quiet < Tuning.QUIET_SWEEPS; sweeps++) {
            double before = likelihood;
            students.parallelStream().forEach(Student::learn);
            combine();
            prior = priorOf.apply(joint);
            double[][] together = prior.appliedTo(joint);
            students.parallelStream().forEach(student -> student.cavityUpdate(student.view.own(together)));
            quiet = Math.abs(likelihood - before) < settled * likelihood ? quiet + 1 : 0;
        }
        return this;
    }

    private void combine() {
        int classes = joint.length;
        shares = IntStream.range(0, classes)
                .mapToDouble(c -> students.stream()
                        .mapToDouble(student -> Dense.mean(student.probabilities[c]))
                        .average()
                        .orElse(0))
                .map(share -> (share + Tuning.LEAST_SHARE) / (1 + classes * Tuning.LEAST_SHARE))
                .toArray();
        joint = Posteriors.weights(
                shares,
                students.stream()
                        .map(student -> student.view.spread(student.probabilities, shares))
                        .toList());
        likelihood = Arrays.stream(Posteriors.normalise(joint))
                .map(Math::log)
                .average()
                .orElse(0);
    }

    /** Each view's leave-one-out class probabilities, which are 0 where it is absent. */
    List<double[][]> probabilities() {
        return students.stream()
                .map(student -> student.view.spread(student.probabilities))
                .toList();
    }

    /** Each view's hard decisions: 1 for the likeliest class, and 0 for the others. */
    List<double[][]> decisions() {
        return students.stream()
                .map(student -> student.view.spread(
                        Posteriors.oneHot(Posteriors.likeliest(student.probabilities), joint.length)))
                .toList();
    }

    /** The likelihood that one further view adds to a row. */
    double likelihoodPerPartner() {
        double rows =
                students.stream().mapToDouble(student -> student.view.rows()).sum();
        return likelihood / Math.max(1, rows / joint[0].length - 1);
    }

    private Student student(RidgeView view) {
        return students.stream().filter(own -> own.view.equals(view)).findAny().orElseThrow();
    }

    int ridge(RidgeView view) {
        return student(view).ridge;
    }

    void fixRidge(RidgeView view, int ridge) {
        student(view).ridge = Math.max(ridge, view.smoother.weakest());
        student(view).hasFixedRidge = true;
    }

    List<Classifier> classifiers() {
        return students.stream().map(Student::classifier).toList();
    }

    private final class Student {
        private final RidgeView view;
        private final Smoother.Regression regression;
        private final Labels labels;
        private final Calibration calibration;
        private final double[][] targets;
        private double[][] softTargets;
        private int ridge = Tuning.RIDGES.length / 2;
        private boolean hasFixedRidge;

        // Of the last regression. The predictions times the scale are the scores.
        private double[][] predictions = {};
        private double[][] probabilities = {};
        private double scale;

        Student(RidgeView view, double[][] start, Labels labels) {
            this.labels = labels;
            this.view = view;
            regression = view.smoother.regression();
            calibration = new Calibration(start);
            targets = Posteriors.standardise(start.clone());
            softTargets = start;
        }

        private int cautiousRidge() {
            return Math.min(ridge + style.caution(), Tuning.RIDGES.length - 1);
        }

        void learn() {
            double[][] left = view.beyondCovariates(targets);
            if (!hasFixedRidge && sweeps % Tuning.SWEEPS_BETWEEN_RIDGES == 0) {
                chooseRidge(mixed(left));
            }
            predictions = regression.leaveOneOut(left, cautiousRidge());
            view.undoLeak(predictions, left);
            double squares = 0;
            for (int c = 0; c < targets.length; c++) {
                squares += Dense.dot(predictions[c], predictions[c]);
            }
            double size = Math.sqrt(squares / view.rows()) + 1e-6;
            for (int step = 0; step < (sweeps == 0 ? Tuning.FIRST_CALIBRATIONS : 1); step++) {
                calibration.improve(predictions, size, softTargets);
            }
            scale = calibration.gain / size;
            probabilities = Posteriors.softmax(predictions, scale, calibration.biases);
        }

        /** Downhill in the leave-one-out error: at first as far as it goes, and later one step. */
        private void chooseRidge(double[][] mixed) {
            Smoother.Regression trial = view.smoother.regression();
            double[] errors = new double[Tuning.RIDGES.length];
            IntToDoubleFunction error =
                    k -> errors[k] = errors[k] > 0 ? errors[k] : error(trial.leaveOneOut(mixed, k), mixed);
            IntPredicate isBetter = k -> k >= view.smoother.weakest()
                    && k < errors.length
                    && error.applyAsDouble(ridge) > error.applyAsDouble(k);
            // The stronger ridge is tried first, since it is solved sooner.
            int step = isBetter.test(ridge + 1) ? 1 : -1;
            for (int left = sweeps == 0 ? errors.length : 1; left > 0 && isBetter.test(ridge + step); left--) {
                ridge += step;
            }
        }

        private double[][] mixed(double[][] byClass) {
            double[][] mixed = new double[Math.min(Tuning.RIDGE_MIXTURES, byClass.length)][byClass[0].length];
            IntStream.range(0, byClass.length)
                    .forEach(c -> Dense.add(
                            mixed[c % Tuning.RIDGE_MIXTURES], c / Tuning.RIDGE_MIXTURES % 2 == 0 ? 1 : -1, byClass[c]));
            return mixed;
        }

        private double error(double[][] residuals, double[][] mixed) {
            double sum = 0;
            for (int c = 0; c < mixed.length; c++) {
                Dense.add(residuals[c], -1, mixed[c]);
                sum += Dense.dot(residuals[c], residuals[c]);
            }
            return sum;
        }

        /** Takes this view's own message out of the posterior, and moves the targets towards the rest. */
        void cavityUpdate(double[][] together) {
            int classes = targets.length;
            softTargets = new double[classes][];
            for (int c = 0; c < classes; c++) {
                softTargets[c] = together[c].clone();
                Dense.divide(softTargets[c], Posteriors.evidence(probabilities[c], shares[c]));
            }
            Posteriors.normalise(softTargets);
            Arrays.setAll(
                    softTargets, c -> Dense.hadamard(probabilities[c], Posteriors.evidence(softTargets[c], shares[c])));
            Posteriors.normalise(softTargets);
            labels.impose(softTargets, 1);
            moveTargets();
        }

        private void moveTargets() {
            // Onsager's term stops a row's own score from returning to it through the other rows.
            double slope = 0;
            for (int c = 0; c < targets.length; c++) {
                slope += (style.sharpness() * spread(probabilities[c]) - spread(softTargets[c])) / (targets.length - 1);
            }
            double[][] fresh = new double[targets.length][];
            for (int c = 0; c < targets.length; c++) {
                fresh[c] = softTargets[c].clone();
                Dense.add(fresh[c], -style.sharpness(), probabilities[c]);
                Dense.add(fresh[c], slope * scale, predictions[c]);
            }
            Posteriors.standardise(fresh);
            for (int c = 0; c < targets.length; c++) {
                targets[c] = Dense.scaled(targets[c], Tuning.DAMPING);
                Dense.add(targets[c], 1 - Tuning.DAMPING, fresh[c]);
            }
        }

        /** The mean of p(1 − p). */
        private double spread(double[] p) {
            return Dense.mean(p) - Dense.dot(p, p) / p.length;
        }

        Classifier classifier() {
            return view.classifier(
                    Each.row(regression.weights(), own -> Dense.scaled(own, scale)), calibration.biases.clone());
        }
    }
}
