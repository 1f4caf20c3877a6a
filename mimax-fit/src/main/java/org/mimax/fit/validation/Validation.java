package org.mimax.fit.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.data.Each;
import org.mimax.fit.model.Classifier;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.train.Search;
import org.mimax.fit.train.Solution;
import org.mimax.fit.transform.Pipeline;

/** Fits each candidate on parts of the rows, chooses, tests, and fits all rows. */
public final class Validation {
    /** The learning curve halves the rows so often, as long as each class could still have this many. */
    private static final int HALVINGS = 5;

    private static final int LEAST_ROWS_PER_CLASS = 3;

    /** Above so many values the fits take turns, which halves the memory. */
    private static final double SIDE_BY_SIDE = 4e6;

    private final Dataset data;
    private final RowDesign design;
    private final Request request;
    private final int[] rows;
    private final Holdout split;
    private final List<Search> searches = new ArrayList<>();

    /** The listener hears of each share of the work that is done, on any thread. */
    public Validation(Dataset data, List<Pipeline> plain, RowDesign design, Request request, DoubleConsumer progress) {
        this.data = data;
        this.design = design;
        this.request = request;
        rows = data.distinctRows();
        split = design.split(rows, request.seed());
        int fits = request.candidates() * request.mostRefits() + 1 + (request.withCurve() ? HALVINGS : 0);

        for (boolean curved : request.curved()) {
            // A held-out landmark would stand out in every view at once.
            List<Pipeline> views = curved
                    ? plain.parallelStream()
                            .map(view -> view.curved(split.rest))
                            .toList()
                    : plain;
            request.classes()
                    .forEach(classes -> searches.add(new Search(
                            views, classes, data.labels(), data.groups(), work -> progress.accept(work / fits))));
        }
    }

    /** The views as the chosen fit sees them. */
    public List<Pipeline> views(ValidatedFit fit) {
        return searches.stream()
                .filter(search -> search.isCurved() == fit.isCurved())
                .findFirst()
                .orElseThrow()
                .views();
    }

    private boolean haveRoom(Search search) {
        int width = search.views().stream().mapToInt(Pipeline::width).sum();
        return (double) rows.length * width < SIDE_BY_SIDE;
    }

    public ValidatedFit run() {
        Search only = searches.get(0);
        if (request.isOneFit() && searches.size() == 1 && !only.areEnough(split.rest.length)) {
            Stream<int[]> parts = Stream.of(split.sortedRest(), rows);
            List<Ensemble> both = (haveRoom(only) ? parts.parallel() : parts)
                    .map(part -> only.run(part, request.seed()).ensemble())
                    .toList();
            return judged(only, both.get(0), both.get(1), test(List.of(outputs(only, both.get(0)))), Optional.empty());
        }
        List<Refits> tried = searches.stream()
                .map(search -> new Refits(search, request, design, rows, haveRoom(search)))
                .toList();
        List<Score> scores = tried.size() == 1
                ? List.of()
                : tried.stream().map(Refits::score).toList();
        Refits chosen = tried.get(scores.isEmpty() ? 0 : scores.indexOf(Score.best(scores)));
        Search search = chosen.search;
        Solution part = search.refine(chosen.solutions.get(0), split.sortedRest());
        Significance test = test(
                tried.size() == 1
                        ? List.of(outputs(search, part.ensemble()))
                        : tried.stream()
                                .map(own ->
                                        outputs(own.search, own.solutions.get(0).ensemble()))
                                .toList());
        Ensemble whole = request.isOneFit()
                ? search.after(part, split.rest.length, rows, request.seed()).ensemble()
                : chosen.distilled(test.pValue());
        return judged(
                        search,
                        part.ensemble(),
                        whole,
                        test,
                        Optional.of(chosen.consensus).filter(consensus -> !request.isOneFit()))
                .among(scores);
    }

    private List<double[][]> outputs(Search search, Ensemble part) {
        return part.scores(search.views(), split.held).stream()
                .map(own -> Each.row(own, Classifier::softmax))
                .toList();
    }

    private Significance test(List<List<double[][]>> outputs) {
        return split.test(
                outputs, request.curved().contains(true), searches.get(0).views(), rows);
    }

    private ValidatedFit judged(
            Search search, Ensemble part, Ensemble whole, Significance test, Optional<Consensus> consensus) {
        List<Pipeline> views = search.views();
        Holdout.Verdict verdict = split.judge(test, part, whole, views);
        NavigableMap<Integer, Double> curve = new TreeMap<>();
        if (request.withCurve()) {
            curve.put(split.rest.length, verdict.information());
            IntStream.rangeClosed(1, HALVINGS)
                    .map(halvings -> split.rest.length >> halvings)
                    .filter(size -> size >= LEAST_ROWS_PER_CLASS * search.classes())
                    .forEach(size -> {
                        Solution small = search.run(
                                Arrays.stream(split.rest, 0, size).sorted().toArray(), request.seed());
                        curve.put(
                                size,
                                split.judge(test, small.ensemble(), whole, views)
                                        .information());
                    });
        }
        return new ValidatedFit(
                whole,
                rows.length,
                verdict,
                Collections.unmodifiableNavigableMap(curve),
                consensus.map(own -> stability(own, whole, views)),
                List.of());
    }

    private Stability stability(Consensus consensus, Ensemble whole, List<Pipeline> views) {
        int[] all = IntStream.range(0, data.rows()).toArray();
        return consensus.stability(all, Ensemble.classes(whole.probabilities(views, all)));
    }
}
