package org.mimax.fit.io;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Lines of cells, as text files and sheets have them: a table with whatever stands above, below and beside it. */
interface Grid {
    Optional<Line> next() throws IOException;

    /** Whether it is a sheet: its lines are called rows, leave out their last empty cells, and have a known decimal mark. */
    default boolean isSheet() {
        return false;
    }

    /** Whether the format hints at a decimal comma, so that 1.234 is ambiguous. */
    default boolean favoursDecimalComma() {
        return false;
    }

    /** The share that has been read. */
    double progress();

    /** What the user should know, once all is read. */
    default List<String> notices() {
        return List.of();
    }

    /** Counts the first lines of a grid until they can show its layout. Comments and blank lines hardly count. */
    final class Head {
        private static final int LINES = 200;
        private static final int LEAST_LINES = 12;
        private static final int CHARACTERS = 1 << 15;
        private static final int LEAST_HUGE_LINES = 5;
        private static final int HUGE = 1 << 21;
        private static final int MOST_SKIPPED = 10_000;

        private int skipped;
        private long skippedCharacters;
        private int lines;
        private long characters;

        void add(int length, boolean saysNothing) {
            skippedCharacters += saysNothing ? length : 0;
            if (!saysNothing || ++skipped > MOST_SKIPPED || skippedCharacters > HUGE) {
                lines++;
                characters += length;
            }
        }

        boolean isEnough() {
            return lines >= LINES
                    || (lines >= LEAST_LINES && characters > CHARACTERS)
                    || (lines >= LEAST_HUGE_LINES && characters > HUGE);
        }
    }
}
