package org.mimax.fit.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.model.FittedModel;
import org.mimax.fit.train.Search;
import org.mimax.fit.train.Solution;

/** Searches of one kind on several three quarters of the rows. */
final class Refits {
    final Search search;
    final List<Solution> solutions = new ArrayList<>();
    Consensus consensus;
    Score score;

    /** The mean over the refits, each on the rows that it has not seen. */
    Information information;

    /** One for each solution. */
    final List<Holdout> splits = new ArrayList<>();

    private final int[] rows;
    private final boolean together;

    /** Those that further refits would take. */
    private final List<Holdout> spare;

    /** The searches run side by side if there is memory for that. */
    Refits(Search search, Request request, RowDesign design, int[] rows, boolean together) {
        this.search = search;
        this.rows = rows;
        SplittableRandom seeds = new SplittableRandom(request.seed());
        splits.add(design.split(rows, request.seed()));
        seeds.longs(request.mostRefits() - 1).forEach(seed -> splits.add(design.split(rows, seed)));
        splits.replaceAll(this::keepingLabels);
        this.together = together;
        List<Holdout> later = splits.subList(request.firstRefits(), splits.size());
        spare = new ArrayList<>(later);
        later.clear();
        searchAll();
        judge();
    }

    /** Makes further refits if the first ones disagree, and returns whether it did. Those of samples only have to agree on each class, since all rows will then settle its boundary. */
    boolean settle() {
        boolean ofSamples = solutions.stream().allMatch(own -> own.rows() < splits.get(0).rest.length);
        if (spare.isEmpty()
                || consensus.agreement() >= Request.AGREED
                || consensus.agreement() < Request.UNRELATED
                || (ofSamples && consensus.hasSoundClasses())) {
            return false;
        }
        splits.addAll(spare);
        spare.clear();
        searchAll();
        judge();
        return true;
    }

    private void searchAll() {
        IntStream next = IntStream.range(solutions.size(), splits.size());
        solutions.addAll((together ? next.parallel() : next)
                .mapToObj(k -> search.rough(splits.get(k).sortedRest(), splits.get(k).seed))
                .toList());
    }

    /** A search for one class more that leaves it empty has found these classes too, and may have found them better. */
    void compareWith(Refits larger) {
        List<Solution> own = List.copyOf(solutions);
        Score before = score;
        Consensus ownConsensus = consensus;
        Information ownInformation = information;
        Collections.copy(
                solutions,
                larger.solutions.stream().map(Solution::withoutLastClass).toList());
        judge();
        if (!score.isFilled() || (before.isFilled() && score.merit() <= before.merit())) {
            Collections.copy(solutions, own);
            score = before;
            consensus = ownConsensus;
            information = ownInformation;
        }
    }

    private void judge() {
        consensus = new Consensus(solutions.stream().map(Solution::ensemble).toList(), search.views(), rows);
        information = Information.mean(IntStream.range(0, solutions.size())
                .parallel()
                .mapToObj(k -> splits.get(k).information(solutions.get(k).ensemble(), search.views()))
                .toList());
        score = new Score(
                search.classes(),
                search.isCurved(),
                information.value() - information.chance(),
                consensus.agreement(),
                consensus.isFilled());
    }

    /** A few labels are too precious to leave out. A labelled row is then no longer held out. */
    private Holdout keepingLabels(Holdout split) {
        IntPredicate isLabelled = i -> search.labels().classes[i] >= 0;
        int[] moved = Arrays.stream(split.held).filter(isLabelled).toArray();
        return moved.length == 0
                        || moved.length == split.held.length
                        || Arrays.stream(rows).filter(isLabelled).count() > split.held.length
                ? split
                : new Holdout(
                        IntStream.concat(Arrays.stream(split.rest), Arrays.stream(moved))
                                .toArray(),
                        Arrays.stream(split.held).filter(isLabelled.negate()).toArray(),
                        split.seed);
    }

    /** One classifier a view, for all rows. Refits may agree on an accident of the rows, so a large p takes their sureness away. */
    Ensemble distilled(Verdict verdict) {
        double pValue = Double.isNaN(verdict.pValue()) ? 1 : verdict.pValue();
        Ensemble sure = search.from(consensus::mean, solutions.get(0), rows).ensemble();
        double agreement = consensus.sameClass();
        double byChance = Math.min(agreement, Dense.dot(sure.shares, sure.shares));
        double belief = Math.pow(Math.min(1, FittedModel.Summary.DOUBTFUL / pValue), 2);
        return new TemperatureScaling(sure, search.views(), consensus.compared)
                .to(byChance + belief * (agreement - byChance));
    }
}
