package org.mimax.fit.train;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Matching;
import org.mimax.fit.model.Classifier;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.table.Labels;

/** The search on some rows: many starts, a short training of each, and a longer one of the best. */
final class Stage {
    /** Sorted by their spectra, so that their order cannot matter. */
    final List<RidgeView> views;

    final int classes;
    final Labels labels;
    final Optional<NeighbourGraph> graph;
    final NormalisedInformation information;
    private final List<RidgeView> inGivenOrder;

    Stage(List<RidgeView> given, int classes, Labels labels, Optional<int[]> groups, boolean withGraph) {
        inGivenOrder = given;
        views = given.stream()
                .sorted(Comparator.<RidgeView>comparingDouble(view -> (float) view.eigenvalues[0])
                        .thenComparingDouble(view -> (float) Dense.dot(view.byRow[0], view.byRow[0])))
                .toList();
        this.classes = classes;
        this.labels = labels;
        int rows = labels.classes.length;
        information = new NormalisedInformation(classes, rows);
        graph = withGraph && rows >= Tuning.LEAST_FOR_GRAPH && rows <= Tuning.MOST_FOR_GRAPH
                ? Optional.of(new NeighbourGraph(
                        views.stream()
                                .<NeighbourGraph.Similarity>map(view -> view::addCosines)
                                .toList(),
                        groups.orElseGet(() -> IntStream.range(0, rows).toArray())))
                : Optional.empty();
    }

    /** The listener hears of each share of the work that is done. */
    CoTraining search(SplittableRandom random, double settled, DoubleConsumer progress) {
        List<Supplier<int[]>> guesses = Initialisation.ALL.stream()
                .flatMap(start -> start.guesses(this, random).stream())
                .toList();
        List<Supplier<CoTraining>> jobs = new ArrayList<>();
        for (int[] guess : different(guesses.parallelStream().map(Supplier::get).toList())) {
            jobs.add(() ->
                    trained(named(Posteriors.oneHot(guess, classes)), Tuning.SEARCHING, Tuning.SEARCH_SWEEPS, settled));
        }
        progress.accept(0.35);
        CoTraining finalist = best(jobs, work -> progress.accept(0.4 * work));
        jobs.clear();
        Tuning.POLISHING.forEach(
                style -> jobs.add(() -> trained(finalist.joint, style, Tuning.POLISH_SWEEPS, settled)));
        jobs.add(() -> finalist);
        return best(jobs, work -> progress.accept(0.25 * work));
    }

    /** Without those that only give other names to the classes of an earlier one. Where the classes are clear, most do. */
    private static List<int[]> different(List<int[]> candidates) {
        Set<IntBuffer> seen = new HashSet<>();
        return candidates.stream()
                .filter(candidate -> {
                    Map<Integer, Integer> names = new HashMap<>();
                    return seen.add(IntBuffer.wrap(Arrays.stream(candidate)
                            .map(c -> names.computeIfAbsent(c, absent -> names.size()))
                            .toArray()));
                })
                .toList();
    }

    private CoTraining best(List<Supplier<CoTraining>> jobs, DoubleConsumer progress) {
        Shortlist<CoTraining> shortlist = new Shortlist<>();
        IntStream.range(0, jobs.size()).parallel().forEach(k -> {
            shortlist.add(judged(jobs.get(k).get(), k));
            progress.accept(1.0 / jobs.size());
        });
        return shortlist.best();
    }

    /** A start with its classes named after the labels. */
    double[][] named(double[][] start) {
        double[][] votes = new double[classes][classes];
        for (int i : labels.rows) {
            for (int c = 0; c < classes; c++) {
                votes[labels.classes[i]][c] += (float) start[c][i];
            }
        }
        return labels.names.isEmpty() ? start : Dense.pick(start, Matching.best(votes));
    }

    private CoTraining trained(double[][] start, CoTraining.Style style, int sweeps, double settled) {
        return new CoTraining(views, start, style, labels)
                .run(sweeps, settled, joint -> prior(joint).orElse(GraphPrior.NONE));
    }

    /** What the neighbours make of some class probabilities, if there is a graph. */
    Optional<GraphPrior> prior(double[][] joint) {
        return graph.map(own -> GraphPrior.of(own, joint, labels));
    }

    private Shortlist.Entry<CoTraining> judged(CoTraining state, int number) {
        double shared =
                information.of(NormalisedInformation.table(state.decisions())) + information.ofLikelihood(state);
        double ofNeighbours = graph.map(own -> information.of(own.table(Posteriors.likeliest(state.joint), classes)))
                .orElse(0.0);
        double score = shared + Tuning.NEIGHBOURS_WEIGHT * Math.pow(ofNeighbours, Tuning.GRAPH_POWER);
        double kept = Arrays.stream(labels.rows)
                .mapToDouble(i -> state.joint[labels.classes[i]][i])
                .average()
                .orElse(1);
        double ofLabels = Math.pow(kept, Tuning.labelsPower(labels.rows.length, classes));
        return new Shortlist.Entry<>(
                state, number, (float) (Math.max(0, shared) * ofLabels), (float) (Math.max(0, score) * ofLabels));
    }

    /** Classes that no label names are numbered from the largest down. */
    Solution solution(CoTraining state) {
        List<Integer> found =
                Arrays.stream(Posteriors.likeliest(state.joint)).boxed().toList();
        Stream<Integer> bySize = IntStream.range(labels.names.size(), classes)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(c -> -Collections.frequency(found, c))
                        .thenComparingInt(found::indexOf));
        int[] old = IntStream.concat(IntStream.range(0, labels.names.size()), bySize.mapToInt(c -> c))
                .toArray();
        List<Classifier> classifiers = state.classifiers();
        List<Classifier> renamed = inGivenOrder.stream()
                .map(view -> classifiers.get(views.indexOf(view)).renamed(old))
                .toList();
        return new Solution(
                new Ensemble(renamed, Dense.pick(state.shares, old), 0),
                state.style,
                state.prior.trust,
                state.likelihoodPerPartner() >= Tuning.CLEAR_LIKELIHOOD,
                found.size());
    }
}
