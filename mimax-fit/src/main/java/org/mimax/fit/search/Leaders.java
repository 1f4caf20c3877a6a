package org.mimax.fit.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The best few candidates. What the views share comes first: the neighbours only choose among candidates that share
 * nearly as much as any. Otherwise clusters that one view alone has, such as batches, would win. The result does not
 * depend on the order in which threads add candidates.
 */
final class Leaders<T> {
    private static final double NEARLY = 0.8;

    private final int count;
    private final List<Entry<T>> entries = new ArrayList<>();

    /** The merits are rounded, so that of two that are equal but for rounding the one with the lower number wins. */
    private record Entry<T>(T candidate, int number, float shared, float score) {
        boolean ranksBefore(Entry<T> other) {
            return score > other.score || (score == other.score && number < other.number);
        }
    }

    Leaders(int count) {
        this.count = count;
    }

    /**
     * Adds a candidate, and forgets those that can no longer lead, since each is as large as the data.
     *
     * @param shared the merit of what the views share, from 0 up
     * @param score that together with the neighbours' merit
     */
    synchronized void add(T candidate, int number, double shared, double score) {
        entries.add(new Entry<>(candidate, number, (float) shared, (float) score));
        entries.removeAll(entries.stream().filter(this::isBeaten).toList());
    }

    private boolean isBeaten(Entry<T> entry) {
        return entries.stream().anyMatch(other -> entry.shared < NEARLY * other.shared)
                || entries.stream()
                                .filter(other -> other.shared >= entry.shared && other.ranksBefore(entry))
                                .count()
                        >= count;
    }

    /** The best first. */
    synchronized List<T> list() {
        return entries.stream()
                .sorted(Comparator.<Entry<T>>comparingDouble(entry -> -entry.score)
                        .thenComparingInt(Entry::number))
                .limit(count)
                .map(Entry::candidate)
                .toList();
    }
}
