package org.mimax.fit.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.model.FittedModel;
import org.mimax.fit.train.Search;
import org.mimax.fit.train.Solution;

/** Searches of one kind on several three quarters of the rows. The first is the one whose other quarter the test uses. */
final class Refits {
    final Search search;
    final List<Solution> solutions = new ArrayList<>();
    final Consensus consensus;

    private final List<Holdout> splits = new ArrayList<>();
    private final int[] rows;

    /** The searches run side by side if there is memory for that. */
    Refits(Search search, Request request, RowDesign design, int[] rows, boolean together) {
        this.search = search;
        this.rows = rows;
        SplittableRandom seeds = new SplittableRandom(request.seed());
        splits.add(design.split(rows, request.seed()));
        seeds.longs(request.mostRefits() - 1).forEach(seed -> splits.add(design.resample(rows, seed)));
        Consensus first = upTo(request.refits().isPresent() ? splits.size() : Request.FIRST_REFITS, together);
        consensus = solutions.size() == splits.size() || first.agreement() >= Request.AGREED
                ? first
                : upTo(splits.size(), together);
        search.progress().accept(splits.size() - solutions.size());
    }

    private Consensus upTo(int count, boolean together) {
        IntStream next = IntStream.range(solutions.size(), count);
        solutions.addAll((together ? next.parallel() : next)
                .mapToObj(k -> search.rough(rowsOf(k), splits.get(k).seed))
                .toList());
        return new Consensus(solutions.stream().map(Solution::ensemble).toList(), search.views(), rows);
    }

    /** A few labels are too precious to leave out, where no test needs it. */
    private int[] rowsOf(int refit) {
        int[] labelled =
                Arrays.stream(rows).filter(i -> search.labels().classes[i] >= 0).toArray();
        Holdout split = splits.get(refit);
        if (refit == 0 || labelled.length > split.held.length) {
            return split.sortedRest();
        }
        return IntStream.concat(Arrays.stream(split.rest), Arrays.stream(labelled))
                .distinct()
                .sorted()
                .toArray();
    }

    Score score() {
        double information = IntStream.range(0, solutions.size())
                .mapToDouble(k ->
                        splits.get(k).informationBeyondChance(solutions.get(k).ensemble(), search.views()))
                .average()
                .orElseThrow();
        return new Score(search.classes(), search.isCurved(), information, consensus.agreement());
    }

    /** One classifier a view, for all rows. Refits may agree on an accident of the rows, so a large p takes their sureness away. */
    Ensemble distilled(double pValue) {
        Ensemble sure = search.from(consensus::mean, solutions.get(0), rows).ensemble();
        double agreement = consensus.sameClass();
        double byChance = Math.min(agreement, Dense.dot(sure.shares, sure.shares));
        double belief = Math.pow(Math.min(1, FittedModel.Summary.DOUBTFUL / pValue), 2);
        return new TemperatureScaling(sure, search.views(), consensus.compared)
                .to(byChance + belief * (agreement - byChance));
    }
}
