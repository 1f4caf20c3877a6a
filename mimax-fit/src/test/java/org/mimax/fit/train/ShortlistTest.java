package org.mimax.fit.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.mimax.api.internal.Dense;

class ShortlistTest {
    /** What the views share, and the score. The first has the best score, but shares too little. */
    private static final double[][] MERITS = {{0.5, 9}, {1, 2}, {0.9, 3}, {0.85, 3}, {0.95, 1}, {0.1, 0.1}};

    @Test
    void theScoreChoosesAmongThoseThatShareEnoughInAnyOrder() {
        SplittableRandom random = new SplittableRandom(1);
        for (int run = 0; run < 50; run++) {
            Shortlist<Integer> shortlist = new Shortlist<>();
            for (int k : Dense.shuffled(MERITS.length, random)) {
                shortlist.add(new Shortlist.Entry<>(k, k, (float) MERITS[k][0], (float) MERITS[k][1]));
            }
            assertThat(shortlist.leaders()).containsExactly(2, 3, 1);
        }
    }
}
