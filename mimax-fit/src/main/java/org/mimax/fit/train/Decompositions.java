package org.mimax.fit.train;

import java.lang.ref.SoftReference;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The decomposed views of each set of rows, which every number of classes shares while there is memory for them. */
public final class Decompositions {
    private final Map<IntBuffer, SoftReference<Decomposed>> kept = new ConcurrentHashMap<>();

    Decomposed of(int[] rows, Supplier<Decomposed> decompose) {
        Decomposed views = Optional.ofNullable(kept.get(IntBuffer.wrap(rows)))
                .map(SoftReference::get)
                .orElseGet(decompose);
        kept.put(IntBuffer.wrap(rows), new SoftReference<>(views));
        return views;
    }
}
