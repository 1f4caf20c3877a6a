package org.mimax.fit.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * The candidates that may yet be the best. What the views share comes first: the score only chooses among those that share nearly as much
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
                || entries.stream().anyMatch(isBetter);
    }

    synchronized T best() {
        return Collections.min(entries, rank).candidate();
    }
}
