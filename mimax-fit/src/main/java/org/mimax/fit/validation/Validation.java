package org.mimax.fit.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.model.FittedModel;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Limits;
import org.mimax.fit.train.Decompositions;
import org.mimax.fit.train.Search;
import org.mimax.fit.train.Solution;
import org.mimax.fit.transform.Pipeline;

/** Fits each candidate on parts of the rows, chooses one, and fits all rows. */
public final class Validation {
    /** The learning curve halves the rows so often, as long as each class could still have this many. */
    private static final int HALVINGS = 5;

    private static final int LEAST_ROWS_PER_CLASS = 3;

    /** An open choice ends once so many further numbers of classes have not done better. */
    private static final int PATIENCE = 3;

    /** Above so many values the fits take turns, which halves the memory. */
    private static final double SIDE_BY_SIDE = 4e6;

    private final Dataset data;
    private final Independence test;
    private final RowDesign design;
    private final Request request;
    private final int[] rows;
    private final Verdict verdict;

    private final DoubleConsumer progress;

    /** The listener hears of each share of the work that is done, on any thread. */
    public Validation(Dataset data, Independence test, Verdict verdict, Request request, DoubleConsumer progress) {
        this.data = data;
        this.request = request;
        this.test = test;
        design = test.design;
        rows = test.rows;
        this.verdict = verdict;
        int numbers = Math.min(request.classes().size(), request.isOpen() ? 2 * PATIENCE : Limits.MOST_CLASSES);
        int fits = numbers * request.kinds().size() * request.firstRefits() + 1 + (request.withCurve() ? HALVINGS : 0);
        this.progress = work -> progress.accept(work / fits);
    }

    private boolean haveRoom(List<Pipeline> views) {
        return (double) rows.length * views.stream().mapToInt(Pipeline::width).sum() < SIDE_BY_SIDE;
    }

    /** Views that share nothing have no number of classes, and get the least. Only the best and its rivals get further refits. */
    private List<Refits> candidates() {
        List<Refits> tried = new ArrayList<>();
        List<Optional<Decompositions>> shared = request.kinds().stream()
                .map(kind -> Optional.of(new Decompositions())
                        .filter(own -> request.classes().size() > 1))
                .toList();
        for (int classes : request.classes()) {
            if (request.isOpen()
                    && !tried.isEmpty()
                    && (verdict.pValue() > FittedModel.Summary.DOUBTFUL
                            || classes > Score.ranked(scores(tried)).get(0).classes() + PATIENCE)) {
                break;
            }
            for (int k = 0; k < shared.size(); k++) {
                List<Pipeline> views = request.kinds().get(k);
                Search search = new Search(views, classes, data.labels(), data.groups(), progress, shared.get(k));
                Refits next = new Refits(search, request, design, rows, haveRoom(views));
                if (!next.score.isFilled() && tried.size() >= shared.size()) {
                    tried.get(tried.size() - shared.size()).compareWith(next);
                }
                tried.add(next);
            }
        }
        boolean changed = true;
        while (changed) {
            Score best = Score.ranked(scores(tried)).get(0);
            changed = tried.stream()
                    .filter(own -> own.score.equals(best) || (best.merit() > 0 && best.isRivalledBy(own.score)))
                    .anyMatch(Refits::settle);
        }
        return tried;
    }

    private static List<Score> scores(List<Refits> tried) {
        return tried.stream().map(own -> own.score).toList();
    }

    public ValidatedFit run() {
        List<Refits> tried = candidates();
        List<Score> scores = new ArrayList<>(scores(tried));
        List<Score> ranked = Score.ranked(scores);
        NavigableMap<Score, Ensemble> fitted = new TreeMap<>(Comparator.comparingInt(ranked::indexOf));
        for (Score score : ranked) {
            if (!fitted.isEmpty() && !fitted.firstKey().isRivalledBy(score)) {
                continue;
            }
            Refits chosen = tried.get(scores.indexOf(score));
            Ensemble whole = request.isOneFit()
                    ? chosen.search
                            .after(chosen.solutions.get(0), chosen.splits.get(0).rest.length, rows, request.seed())
                            .ensemble()
                    : chosen.distilled(verdict);
            if (score.classes() > scores.get(0).classes()
                    && !Consensus.fills(whole.probabilities(chosen.search.views(), rows))) {
                scores.set(
                        scores.indexOf(score),
                        new Score(score.classes(), score.curved(), score.information(), score.stability(), false));
                continue;
            }
            ValidatedFit fit = judged(chosen, whole, scores);
            // A class that the refits do not have at all is an accident, so a number that does nearly as well without
            // one is better.
            if (fit.stability().stream().noneMatch(Stability::hasAccident) || scores.size() == 1) {
                return fit;
            }
            fitted.put(score, whole);
        }
        return judged(
                tried.get(scores.indexOf(fitted.firstKey())),
                fitted.firstEntry().getValue(),
                scores);
    }

    private ValidatedFit judged(Refits chosen, Ensemble trained, List<Score> scores) {
        Search search = chosen.search;
        List<Pipeline> views = search.views();
        Ensemble whole = trained.supportedBy(views);
        Holdout split = chosen.splits.get(0);
        Solution part = chosen.solutions.get(0);
        int[] all = IntStream.range(0, data.rows()).toArray();
        int[] classes = Ensemble.classes(whole.probabilities(views, all));
        long units = design.effectiveSize(
                chosen.splits.stream()
                        .flatMapToInt(own -> Arrays.stream(own.held))
                        .distinct()
                        .toArray(),
                classes);
        return new ValidatedFit(
                whole,
                views,
                rows.length,
                verdict,
                chosen.information,
                chosen.information.interval(units, search.classes(), verdict),
                split.classesNamedAs(classes, part.ensemble(), views),
                request.isOneFit() ? LabelAccuracy.UNKNOWN : LabelAccuracy.of(search, rows, request.seed()),
                learningCurve(search, split),
                Optional.of(chosen.consensus)
                        .filter(consensus -> !request.isOneFit())
                        .map(consensus -> consensus.stability(all, classes)),
                scores.size() > 1 ? List.copyOf(scores) : List.of(),
                CrossFit.classes(chosen, rows, classes),
                test::strata);
    }

    private NavigableMap<Integer, Double> learningCurve(Search search, Holdout split) {
        NavigableMap<Integer, Double> curve = new TreeMap<>();
        for (int halvings = 0; request.withCurve() && halvings <= HALVINGS; halvings++) {
            int size = split.rest.length >> halvings;
            if (halvings == 0 || size >= LEAST_ROWS_PER_CLASS * search.classes()) {
                Solution small =
                        search.run(Arrays.stream(split.rest, 0, size).sorted().toArray(), request.seed());
                curve.put(
                        size,
                        split.information(small.ensemble(), search.views()).value());
            }
        }
        return Collections.unmodifiableNavigableMap(curve);
    }
}
