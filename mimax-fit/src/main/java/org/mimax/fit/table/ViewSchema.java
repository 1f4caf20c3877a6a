package org.mimax.fit.table;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The features of a view, and the table that they came from.
 *
 * @param width how many columns that had
 * @param named whether they had names
 */
public record ViewSchema(String name, int width, boolean named, List<Feature> features) {
    /** The indices of the features that are numbers, and not indicators of a category. */
    public int[] numeric() {
        return IntStream.range(0, features.size())
                .filter(j -> features.get(j).category().isEmpty())
                .toArray();
    }
}
