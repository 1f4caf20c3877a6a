package org.mimax.fit.input;

import java.util.Optional;

/** Rows that are held as numbers and not as text, each behind a cell for its id. */
interface NumberSource extends RowSource {
    @Override
    default Optional<Character> decimalMark() {
        return Optional.of('.');
    }

    @Override
    default int firstColumn() {
        return 1;
    }

    @Override
    default void close() {}
}
