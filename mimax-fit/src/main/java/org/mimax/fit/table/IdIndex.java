package org.mimax.fit.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Finds rows by their ids. It holds only a sorted hash for each, since a map of a million ids would take 100 MB. */
final class IdIndex {
    private final IntFunction<String> key;

    /** A hash in the high half, and its row in the low one. */
    private final long[] entries;

    /** The rows whose id an earlier row has too. */
    final BitSet repeats = new BitSet();

    /** The key gives each row's id, which is empty if it has none. */
    IdIndex(int rows, IntFunction<String> key) {
        this.key = key;
        entries = IntStream.range(0, rows)
                .mapToLong(i -> {
                    String id = key.apply(i);
                    return id.isEmpty() ? -1 : hash(id) | i;
                })
                .filter(entry -> entry != -1)
                .sorted()
                .toArray();
        for (int k = 1; k < entries.length; k++) {
            int row = (int) entries[k];
            if (entries[k] >> 32 == entries[k - 1] >> 32 && find(key.apply(row)) != row) {
                repeats.set(row);
            }
        }
    }

    private static long hash(String id) {
        long hash = 0;
        for (int k = 0; k < id.length(); k++) {
            hash = (hash + id.charAt(k)) * 0x9E3779B97F4A7C15L;
        }
        return hash & ~0xFFFFFFFFL;
    }

    /** How many rows have an id. */
    int size() {
        return entries.length;
    }

    /** The first row that has an id, or −1. */
    int find(String id) {
        long hash = hash(id);
        int at = Arrays.binarySearch(entries, hash);
        for (int k = at < 0 ? -at - 1 : at; k < entries.length && entries[k] >> 32 == hash >> 32; k++) {
            if (key.apply((int) entries[k]).equals(id)) {
                return (int) entries[k];
            }
        }
        return -1;
    }
}
