package org.mimax.fit.validation;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mimax.fit.model.Ensemble;
import org.mimax.fit.train.Search;

/** How many labelled rows get the class of their label from a fit that has not seen them, by cross-validation. */
public record LabelAccuracy(long right, long rows) {
    static final int FOLDS = 4;
    static final LabelAccuracy UNKNOWN = new LabelAccuracy(0, 0);

    /** A group is left out whole. A row counts only if its class keeps a label, since nothing else names that class. */
    static LabelAccuracy of(Search search, int[] rows, long seed) {
        int[] labels = search.labels().classes;
        int[] labelled = Arrays.stream(Holdout.shuffled(rows, new SplittableRandom(seed)))
                .filter(i -> labels[i] >= 0)
                .boxed()
                .sorted(Comparator.comparingInt(i -> labels[i]))
                .mapToInt(i -> i)
                .toArray();
        IntUnaryOperator unit = i -> search.groups().map(groups -> groups[i]).orElse(i);
        Map<Integer, Integer> folds = new HashMap<>();
        Arrays.stream(labelled).forEach(i -> folds.putIfAbsent(unit.applyAsInt(i), folds.size() % FOLDS));
        LabelAccuracy total = UNKNOWN;
        for (int fold = 0; fold < FOLDS; fold++) {
            Integer own = fold;
            IntPredicate isHeld = i -> own.equals(folds.get(unit.applyAsInt(i)));
            Set<Integer> named = Arrays.stream(labelled)
                    .filter(isHeld.negate())
                    .mapToObj(i -> labels[i])
                    .collect(Collectors.toSet());
            int[] held = Arrays.stream(labelled)
                    .filter(i -> isHeld.test(i) && named.contains(labels[i]))
                    .toArray();
            if (held.length > 0) {
                Ensemble fit = search.rough(
                                Arrays.stream(rows).filter(isHeld.negate()).toArray(), seed)
                        .ensemble();
                int[] found = Ensemble.classes(fit.probabilities(search.views(), held));
                total = new LabelAccuracy(
                        total.right
                                + IntStream.range(0, held.length)
                                        .filter(k -> found[k] == labels[held[k]])
                                        .count(),
                        total.rows + held.length);
            }
        }
        return total;
    }
}
