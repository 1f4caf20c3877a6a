package org.mimax.fit.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Sorts samples into parts. */
public final class Partition {
    private Partition() {}

    /** The indices below a count that have equal keys, in the order in which the keys first come. */
    public static List<int[]> of(int count, IntFunction<Object> key) {
        Map<Object, IntStream.Builder> parts = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            parts.computeIfAbsent(key.apply(i), absent -> IntStream.builder()).add(i);
        }
        return parts.values().stream().map(part -> part.build().toArray()).toList();
    }
}
