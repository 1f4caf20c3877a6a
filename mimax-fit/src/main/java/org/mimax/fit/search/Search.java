package org.mimax.fit.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Matching;

/** Finds the classes: many starts, a short training of each, and a longer one of the best. Many rows are searched on a sample. */
public final class Search {
    static final CoTraining.Style SEARCHING = new CoTraining.Style(0.6, 1);

    private static final List<CoTraining.Style> POLISHING =
            List.of(new CoTraining.Style(0.7, 1), new CoTraining.Style(0.9, 0));
    private static final int SEARCH_SWEEPS = 15;
    private static final int POLISH_SWEEPS = 30;
    private static final int FINALISTS = 2;

    /** The change in the likelihood at which training stops: on a sample and for a start, and otherwise. */
    static final double ROUGHLY = 1.5e-3;

    private static final double FINELY = 1e-4;

    /** From the classes of a sample, all rows need only a few. */
    private static final int SWEEPS_AFTER_SAMPLE = 10;

    /** The first sample has so many rows, or so many for each class if that is more. */
    private static final int SAMPLE = 1500;

    private static final int SAMPLE_PER_CLASS = 60;

    /** A sample with less likelihood per row than this may be too small to show what is shared, and grows fourfold. */
    private static final double CLEAR = 0.1;

    /** A graph of fewer rows says too little, and one of more takes too long. */
    private static final int LEAST_FOR_GRAPH = 100;

    private static final int MOST_FOR_GRAPH = 5000;

    /** The weight of the neighbours' merit, against the views'. That merit is cubed, so that a poor graph has little say. */
    private static final double NEIGHBOURS_WEIGHT = 5;

    private final List<double[][]> columns;
    private final int classes;
    private final int[] labels;
    private final int labelledClasses;
    private final DoubleConsumer progress;

    /**
     * Prepares a search.
     *
     * @param columns each view, as columns
     * @param labels a class, or −1, for every row
     * @param progress hears of each share of the work that is done, on any thread
     */
    public Search(List<double[][]> columns, int classes, int[] labels, DoubleConsumer progress) {
        this.columns = columns;
        this.classes = classes;
        this.labels = labels;
        this.progress = progress;
        labelledClasses = Arrays.stream(labels).max().orElse(-1) + 1;
    }

    /** Fits the given rows. The result does not depend on the number of threads. */
    public Solution run(int[] rows, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int[] order = Dense.shuffled(rows.length, random);
        for (long size = firstSample(); ; size *= 4) {
            if (!isWorthSampling(size, rows.length)) {
                Stage all = new Stage(rows);
                return all.solution(all.search(random, FINELY).state());
            }
            Stage sample = new Stage(sample(rows, order, (int) size));
            Candidate best = sample.search(random, ROUGHLY);
            if (best.state().likelihood >= CLEAR * (columns.size() - 1)) {
                return refine(sample.solution(best.state()), rows);
            }
        }
    }

    private int firstSample() {
        return Math.max(SAMPLE, SAMPLE_PER_CLASS * classes);
    }

    private static boolean isWorthSampling(long size, int rows) {
        return size * 4 / 3 < rows;
    }

    /** Whether so many rows are searched on a sample, so that a fit of more can start from theirs at no loss. */
    public boolean samples(int rows) {
        return isWorthSampling(firstSample(), rows);
    }

    /** Carries a solution over to more rows. They are too many for a graph, so the solution itself advises. */
    public Solution refine(Solution rough, int[] rows) {
        Stage all = new Stage(rows);
        double[][] start = all.named(rough.together(rough.probabilities(columns, rows)));
        Advice advice = new Advice(start, rough.trust);
        return all.solution(new CoTraining(all.views, start, rough.style, all.own)
                .run(SWEEPS_AFTER_SAMPLE, ROUGHLY, joint -> advice));
    }

    /** Random rows, of which up to half are labelled ones. */
    private int[] sample(int[] rows, int[] order, int size) {
        IntStream labelled =
                Arrays.stream(order).filter(i -> labels[rows[i]] >= 0).limit(size / 2);
        return IntStream.concat(labelled, Arrays.stream(order))
                .distinct()
                .limit(size)
                .sorted()
                .map(i -> rows[i])
                .toArray();
    }

    private record Candidate(CoTraining state, double shared, double score) {}

    /** Some rows of all views. */
    private final class Stage {
        /** The views are sorted by their spectra, so that their order cannot matter. */
        private final List<RidgeView> views;

        private final List<RidgeView> inGivenOrder;
        private final int[] own;
        private final Merit merit;

        Stage(int[] rows) {
            inGivenOrder = columns.parallelStream()
                    .map(view -> new RidgeView(view, rows))
                    .toList();
            views = inGivenOrder.stream()
                    .sorted(Comparator.<RidgeView>comparingDouble(view -> (float) view.eigenvalues[0])
                            .thenComparingDouble(view -> (float) Dense.dot(view.byRow[0], view.byRow[0])))
                    .toList();
            own = Arrays.stream(rows).map(i -> labels[i]).toArray();
            merit = new Merit(classes, rows.length);
        }

        Candidate search(SplittableRandom random, double settled) {
            Optional<NeighbourGraph> graph = own.length < LEAST_FOR_GRAPH || own.length > MOST_FOR_GRAPH
                    ? Optional.empty()
                    : Optional.of(new NeighbourGraph(
                            views.stream().flatMap(RidgeView::directions).toArray(double[][]::new)));
            List<Supplier<double[][]>> starts = new Starts(views, classes, own, graph).all(random);
            progress.accept(0.2);
            List<Candidate> finalists = best(
                    starts.stream()
                            .<Supplier<Candidate>>map(start ->
                                    () -> trained(named(start.get()), SEARCHING, SEARCH_SWEEPS, settled, graph))
                            .toList(),
                    FINALISTS,
                    0.55);
            List<Supplier<Candidate>> polished = finalists.stream()
                    .flatMap(finalist -> POLISHING.stream()
                            .<Supplier<Candidate>>map(style ->
                                    () -> trained(finalist.state().joint, style, POLISH_SWEEPS, settled, graph)))
                    .toList();
            return best(
                            Stream.concat(polished.stream(), Stream.<Supplier<Candidate>>of(() -> finalists.get(0)))
                                    .toList(),
                            1,
                            0.25)
                    .get(0);
        }

        private List<Candidate> best(List<Supplier<Candidate>> jobs, int count, double work) {
            Leaders<Candidate> leaders = new Leaders<>(count);
            IntStream.range(0, jobs.size()).parallel().forEach(k -> {
                Candidate candidate = jobs.get(k).get();
                leaders.add(candidate, k, candidate.shared(), candidate.score());
                progress.accept(work / jobs.size());
            });
            return leaders.list();
        }

        /** A start with its classes named after the labels. */
        private double[][] named(double[][] start) {
            double[][] votes = new double[classes][classes];
            for (int i = 0; i < own.length; i++) {
                for (int c = 0; c < classes && own[i] >= 0; c++) {
                    votes[own[i]][c] += (float) start[c][i];
                }
            }
            return labelledClasses == 0 ? start : Dense.pick(start, Matching.best(votes));
        }

        private Candidate trained(
                double[][] start, CoTraining.Style style, int sweeps, double settled, Optional<NeighbourGraph> graph) {
            CoTraining state = new CoTraining(views, start, style, own)
                    .run(
                            sweeps,
                            settled,
                            joint -> graph.map(neighbours -> Advice.ofNeighbours(neighbours, joint, own))
                                    .orElse(Advice.NONE));
            double shared = merit.of(Merit.table(state.probabilities().stream()
                            .map(p -> Soft.oneHot(Soft.hard(p), classes))
                            .toList()))
                    + merit.ofLikelihood(state, views.size());
            double ofNeighbours = graph.map(neighbours -> merit.of(neighbours.table(Soft.hard(state.joint), classes)))
                    .orElse(0.0);
            double ofLabels = IntStream.range(0, own.length)
                    .filter(i -> own[i] >= 0)
                    .mapToDouble(i -> state.joint[own[i]][i])
                    .average()
                    .orElse(1);
            return new Candidate(
                    state,
                    Math.max(0, shared) * ofLabels,
                    Math.max(0, shared + NEIGHBOURS_WEIGHT * Math.pow(ofNeighbours, 3)) * ofLabels);
        }

        /** Classes that no label names are numbered from the largest down. */
        Solution solution(CoTraining state) {
            int[] classOfRow = Soft.hard(state.joint);
            Comparator<Integer> bySize = Comparator.<Integer>comparingLong(c -> -Arrays.stream(classOfRow)
                            .filter(given -> given == c)
                            .count())
                    .thenComparingLong(c -> Arrays.stream(classOfRow)
                            .takeWhile(given -> given != c)
                            .count());
            int[] old = IntStream.concat(
                            IntStream.range(0, labelledClasses),
                            IntStream.range(labelledClasses, classes)
                                    .boxed()
                                    .sorted(bySize)
                                    .mapToInt(c -> c))
                    .toArray();
            List<Classifier> classifiers = state.classifiers();
            return new Solution(
                    inGivenOrder.stream()
                            .map(view -> classifiers.get(views.indexOf(view)).renamed(old))
                            .toList(),
                    Arrays.stream(old).mapToDouble(c -> state.shares[c]).toArray(),
                    state.style,
                    state.advice.trust);
        }
    }
}
