package org.mimax.numerics.functions;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The last few results of a costly function. Each is computed once, while other threads that need it wait. */
public final class Cache<K, V> {
    private static final int CAPACITY = 64;

    private final Map<K, Slot<V>> slots = new LinkedHashMap<>(CAPACITY, 1, true);

    private static final class Slot<V> {
        private @Nullable V value;

        synchronized V get(Supplier<V> computation) {
            if (value == null) {
                value = computation.get();
            }
            return value;
        }
    }

    public V get(K key, Supplier<V> computation) {
        return slot(key).get(computation);
    }

    private synchronized Slot<V> slot(K key) {
        Slot<V> slot = slots.computeIfAbsent(key, absent -> new Slot<>());
        if (slots.size() > CAPACITY) {
            slots.remove(slots.keySet().iterator().next());
        }
        return slot;
    }
}
