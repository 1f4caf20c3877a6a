package org.mimax.fit.train;

import java.nio.IntBuffer;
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
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;
import org.mimax.data.Matching;
import org.mimax.fit.model.Classifier;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.table.Labels;

/** The search on some rows: several starts, a short training of each, and a longer one of the best. */
final class Stage {
    final Decomposed decomposed;
    final List<RidgeView> views;

    final int classes;
    final Labels labels;
    final Optional<NeighbourGraph> graph;
    final NormalisedInformation information;

    Stage(Decomposed decomposed, int classes, Labels labels) {
        this.decomposed = decomposed;
        views = decomposed.views;
        graph = decomposed.graph;
        this.classes = classes;
        this.labels = labels;
        information = new NormalisedInformation(classes, labels.classes.length);
    }

    /** The listener hears of each share of the work that is done. */
    CoTraining search(SplittableRandom random, double settled, DoubleConsumer progress) {
        List<Supplier<int[]>> guesses = Initialisation.ALL.stream()
                .flatMap(start -> start.guesses(this, random).stream())
                .toList();
        List<int[]> starts =
                different(guesses.parallelStream().map(Supplier::get).toList());
        progress.accept(0.4);
        List<CoTraining> leaders = best(
                starts,
                start -> trained(
                        new CoTraining(views, named(Posteriors.oneHot(start, classes)), Tuning.SEARCHING, labels),
                        Tuning.FIRST_SWEEPS,
                        settled));
        progress.accept(0.2);
        CoTraining finalist = best(leaders, leader -> trained(leader, Tuning.SEARCH_SWEEPS, settled))
                .get(0);
        progress.accept(0.2);
        CoTraining polished =
                trained(new CoTraining(views, finalist.joint, Tuning.POLISHING, labels), Tuning.POLISH_SWEEPS, settled);
        progress.accept(0.2);
        return best(List.of(polished, finalist), own -> own).get(0);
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

    /** Trains each of some candidates, and returns the leaders. */
    private <T> List<CoTraining> best(List<T> candidates, Function<T, CoTraining> training) {
        Shortlist<CoTraining> shortlist = new Shortlist<>();
        IntStream.range(0, candidates.size())
                .parallel()
                .forEach(k -> shortlist.add(judged(training.apply(candidates.get(k)), k)));
        return shortlist.leaders();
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

    private CoTraining trained(CoTraining state, int sweeps, double settled) {
        return state.run(sweeps, settled, joint -> prior(joint).orElse(GraphPrior.NONE));
    }

    /** What the neighbours make of some class probabilities, if there is a graph. */
    Optional<GraphPrior> prior(double[][] joint) {
        return graph.map(own -> GraphPrior.of(own, joint, labels));
    }

    private Shortlist.Entry<CoTraining> judged(CoTraining state, int number) {
        double shared =
                information.of(NormalisedInformation.table(state.decisions())) + information.ofLikelihood(state);
        int[] found = Posteriors.likeliest(state.joint);
        double ofNeighbours = graph.map(own -> information.of(own.table(found, classes).joint))
                .orElse(0.0);
        double score = NormalisedInformation.score(shared, ofNeighbours);

        double kept = Arrays.stream(labels.rows)
                .mapToDouble(i -> state.joint[labels.classes[i]][i])
                .average()
                .orElse(1);
        double ofLabels = Math.pow(kept, Tuning.labelsPower(labels.rows.length, classes));
        return new Shortlist.Entry<>(
                state, number, (float) (Math.max(0, shared) * ofLabels), (float) (Math.max(0, score) * ofLabels));
    }

    /** Whether the views agree so well on classes of some size that more rows would give no others. */
    boolean isObvious(CoTraining state) {
        ContingencyTable both = new ContingencyTable(NormalisedInformation.table(state.decisions()));
        return IntStream.range(0, classes)
                .allMatch(c -> both.firstShares[c] * labels.classes.length >= Tuning.OBVIOUS_ROWS
                        && both.joint[c][c] >= Tuning.OBVIOUS * both.firstShares[c]);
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
        List<Classifier> renamed = decomposed.inGivenOrder.stream()
                .map(view -> classifiers.get(views.indexOf(view)).renamed(old))
                .toList();
        return new Solution(
                new Ensemble(renamed, Dense.pick(state.shares, old), 0),
                state.style,
                decomposed.inGivenOrder.stream().map(state::ridge).toList(),
                state.prior.trust,
                state.likelihoodPerPartner() >= Tuning.CLEAR_LIKELIHOOD,
                found.size());
    }
}
