package org.mimax.simulation.experiments;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which trials a run has.
 *
 * @param sizes the numbers of pairs, in the order in which they were asked for
 */
public record TrialPlan(List<Integer> sizes, int trials) {
    public List<TrialKey> at(int pairs) {
        return IntStream.range(0, trials)
                .mapToObj(index -> new TrialKey(pairs, index))
                .toList();
    }

    public List<TrialKey> keys() {
        return sizes.stream().distinct().flatMap(pairs -> at(pairs).stream()).toList();
    }

    /** One of several shares. The costliest trial left goes to the shard with the least work, and cost grows with the rows. */
    public List<TrialKey> shard(int number, int count, int labelledPairs) {
        long[] loads = new long[count];
        PriorityQueue<Integer> lightest = new PriorityQueue<>(
                Comparator.<Integer>comparingLong(shard -> loads[shard]).thenComparingInt(shard -> shard));
        IntStream.range(0, count).forEach(lightest::add);
        List<TrialKey> own = new ArrayList<>();
        for (TrialKey key : keys().stream()
                .sorted(Comparator.comparingInt(TrialKey::pairs).reversed())
                .toList()) {
            int shard = lightest.remove();
            loads[shard] += key.pairs() + labelledPairs;
            lightest.add(shard);
            if (shard == number - 1) {
                own.add(key);
            }
        }
        return own;
    }

    /** The plan that covers both, in the order of the one with more sizes. */
    TrialPlan union(TrialPlan other) {
        if (other.sizes.size() > sizes.size()) {
            return other.union(this);
        }
        return new TrialPlan(
                Stream.concat(sizes.stream(), other.sizes.stream().filter(pairs -> !sizes.contains(pairs)))
                        .toList(),
                Math.max(trials, other.trials));
    }
}
