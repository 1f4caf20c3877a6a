package org.mimax.fit.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The candidates that may yet be among the leaders. What the views share comes first: the score only chooses among those that share nearly as much
 * as any. The result does not depend on the order in which threads add them.
 */
final class Shortlist<T> {
    /**
     * A candidate and its merits. They are rounded, so that of two that are equal but for rounding the lower number wins.
     *
     * @param shared how much the views share, from 0 up
     * @param score that together with what the neighbours share
     */
    record Entry<T>(T candidate, int number, float shared, float score) {}

    private final Comparator<Entry<T>> rank =
            Comparator.<Entry<T>>comparingDouble(entry -> -entry.score).thenComparingInt(Entry::number);
    private final List<Entry<T>> entries = new ArrayList<>();

    /** Forgets those that can no longer lead, since each is as large as the data. */
    synchronized void add(Entry<T> entry) {
        entries.add(entry);
        entries.removeAll(entries.stream().filter(this::isBeaten).toList());
    }

    private boolean isBeaten(Entry<T> entry) {
        Predicate<Entry<T>> isBetter = other -> other.shared >= entry.shared && rank.compare(other, entry) < 0;
        return entries.stream().anyMatch(other -> entry.shared < Tuning.NEARLY * other.shared)
                || entries.stream().filter(isBetter).count() >= Tuning.LEADERS;
    }

    /** The best first. The one that shares most is among them, since a rare class may need longer to earn a good score. */
    synchronized List<T> leaders() {
        List<Entry<T>> ranked = entries.stream().sorted(rank).toList();
        return Stream.concat(
                        ranked.stream().limit(Tuning.LEADERS),
                        Stream.of(Collections.max(ranked, Comparator.comparingDouble(Entry::shared))))
                .distinct()
                .map(Entry::candidate)
                .toList();
    }
}
