package org.mimax.fit.train;

import java.util.List;
import java.util.stream.IntStream;

/** Every number that tunes the search, with its reason. No stored model depends on any. The manual has the formulas. */
final class Tuning {
    // Samples

    /** The first sample has so many rows, or so many a class if that is more: enough to show most classes. */
    static final int SAMPLE = 1500;

    static final int SAMPLE_PER_CLASS = 60;

    /** A sample with less likelihood per row may be too small to show what is shared, and grows by this factor. */
    static final double CLEAR_LIKELIHOOD = 0.1;

    static final int SAMPLE_GROWTH = 4;

    /** A glance has the rows for at least so many classes. It is enough if each class has so many rows, and the views agree on this share of them. */
    static final int GLANCE_CLASSES = 10;

    static final int OBVIOUS_ROWS = 15;
    static final double OBVIOUS = 0.9;

    /** A sample of over this share of the rows saves nothing. */
    static final double LARGEST_SAMPLE = 0.75;

    /** From the classes of a sample, all rows need only a few sweeps. */
    static final int SWEEPS_AFTER_SAMPLE = 10;

    // Starts

    /** So many times the classes are the CCA components, and the fine classes that are merged to find a rare one. */
    static final int FINENESS = 2;

    /** The time of merging grows as the fourth power of the classes. */
    static final int MOST_TO_MERGE = 50;

    /** Fine classes need only settle enough to show which belong together. */
    static final int FINE_SWEEPS = 6;

    /** A fine class is dropped unless the views agree on so many of its rows. */
    static final int LEAST_AGREED = 3;

    /** The labels' own regression is tried at a weak and a strong ridge, as indices into {@link #RIDGES}. */
    static final List<Integer> LABEL_RIDGES = List.of(6, 10);

    /** The starts are many, so each k-means makes only a few tries, draws for a centre, and steps. */
    static final int K_MEANS_TRIES = 3;

    static final int K_MEANS_DRAWS = 3;
    static final int K_MEANS_STEPS = 50;

    // Co-training

    /** Cautious training shows soonest where a start leads; the best start then tries sharper boundaries. */
    static final CoTraining.Style SEARCHING = new CoTraining.Style(0.6, 1);

    static final CoTraining.Style POLISHING = new CoTraining.Style(0.9, 0);

    /** After so many sweeps, only so many starts are trained on. */
    static final int FIRST_SWEEPS = 5;

    static final int LEADERS = 2;

    static final int SEARCH_SWEEPS = 15;
    static final int POLISH_SWEEPS = 30;

    /** The relative change in the likelihood at which training stops: on a sample or for a start, and otherwise. */
    static final double ROUGHLY = 1.5e-3;

    static final double FINELY = 1e-4;

    /** One quiet sweep may be a turning point. */
    static final int QUIET_SWEEPS = 2;

    /** The share of the old targets that is kept, without which the views swing. */
    static final double DAMPING = 0.5;

    /** The share of the samples on which a view says nothing. It keeps one sure view from overruling all others. */
    static final double OUTLIERS = 0.02;

    /** Keeps an empty class alive, in its share and in its first bias. */
    static final double LEAST_SHARE = 1e-4;

    static final double LEAST_FIRST_SHARE = 1e-3;

    /** Half a decade apart, in units of the mean squared length of a row. */
    static final double[] RIDGES =
            IntStream.range(0, 12).mapToDouble(k -> Math.pow(10, k / 2.0 - 3)).toArray();

    /** The best ridge moves slowly, and a few mixtures of the classes' targets show it at less cost than all. */
    static final int SWEEPS_BETWEEN_RIDGES = 5;

    static final int RIDGE_MIXTURES = 4;

    /** Newton steps of the calibration in the first sweep. Later it is near, and one will do. */
    static final int FIRST_CALIBRATIONS = 6;

    /** Weak pulls towards 0, which keep that step finite where the classes are separated or one is empty. */
    static final double BIAS_PENALTY = 0.1;

    static final double GAIN_PENALTY = 0.01;

    // Views that are too large to decompose

    /** Conjugate gradients stop at a step that gains this share of all so far: the predictions are then good to a few percent. */
    static final double SOLVED = 2e-3;

    /** Random targets of so many values in all show a row's pull on its own prediction to about 0.002. */
    static final int PROBE_VALUES = 60_000;

    static final int LEAST_PROBES = 4;

    /** Below this index into {@link #RIDGES}, that pull differs too much between the rows for one factor to describe it. */
    static final int WEAKEST_ITERATED = 5;

    // The graph of neighbours

    /** A graph of fewer rows says too little, and one of more takes too long. */
    static final int LEAST_FOR_GRAPH = 100;

    static final int MOST_FOR_GRAPH = 5000;

    /** The usual number in spectral clustering. */
    static final int NEIGHBOURS = 10;

    /** How far beliefs spread along the graph. */
    static final int SPREADING_STEPS = 6;

    /** A class counts in the prior as having at least this part of an even share. Otherwise a rare one would swallow its neighbours. */
    static final double RARE = 0.25;

    /** In spreading, all labelled samples together weigh this much against all samples. */
    static final double LABELS_WEIGHT = 0.5;

    /** A poor graph should have little say, so its agreement is raised to this power. */
    static final int GRAPH_POWER = 3;

    // The choice among candidates

    /** Added to the entropy, times (classes − 1)², so that an almost empty class does not score well. */
    static final double ENTROPY_SLACK = 0.05;

    /** Added to the information between neighbours, so that it counts for little where there are no clusters. */
    static final double NEIGHBOURS_FLOOR = 0.1;

    /** Neighbours choose only among candidates that share this much of the best, or one view's batches would win. */
    static final double NEARLY = 0.8;

    private Tuning() {}

    /** The power of the share of the labels that a candidate keeps. It grows as their evidence does, short of an underflow. */
    static double labelsPower(int labels, int classes) {
        return Math.max(1, Math.min(16, Math.sqrt((double) labels / classes)));
    }

    /** A handful of rows is not a class: the share from which one counts. */
    static double leastClass(int rows, int classes) {
        return Math.min(Math.sqrt(rows) / 2, rows / (4.0 * classes)) / rows;
    }
}
