package org.mimax.fit.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowStoreTest {
    /** One of very many stores has no room in the heap. */
    @ParameterizedTest
    @ValueSource(ints = {1, Integer.MAX_VALUE})
    void rowsComeBackInAnyOrderFromTheHeapAndFromDisk(int stores) {
        RowStore store = new RowStore(2, stores);
        store.add(new double[][] {{1, 2}, {10, 20}});
        store.add(new double[][] {{3}, {30}});
        assertThat(Arrays.deepToString(store.columns(new int[] {2, -1, 0})))
                .isEqualTo("[[3.0, NaN, 1.0], [30.0, NaN, 10.0]]");
    }
}
