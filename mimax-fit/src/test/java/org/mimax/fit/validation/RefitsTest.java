package org.mimax.fit.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mimax.fit.linear.Basis;
import org.mimax.fit.table.Labels;
import org.mimax.fit.train.Search;
import org.mimax.fit.transform.MadeUpViews;
import org.mimax.fit.transform.Pipeline;

class RefitsTest {
    private static final int ROWS = 240;

    private final SplittableRandom random = new SplittableRandom(1);
    private final List<Pipeline> views =
            Stream.generate(this::threeClasses).limit(2).toList();

    private Pipeline threeClasses() {
        double[][] rows = Basis.gaussians(ROWS, 6, random);
        IntStream.range(0, ROWS).forEach(i -> rows[i][i % 3] += 8);
        return MadeUpViews.pipeline(rows);
    }

    private Refits refits(int classes) {
        return new Refits(
                new Search(views, classes, Labels.none(ROWS), Optional.empty(), work -> {}, Optional.empty()),
                new Request(List.of(classes), false, List.of(views), OptionalInt.empty(), 0, false),
                new IndependentRows(null),
                IntStream.range(0, ROWS).toArray(),
                true);
    }

    @Test
    void aSearchThatFailedTakesTheClassesOfOneThatLeftAClassEmpty() {
        Refits three = refits(3);
        Refits four = refits(4);
        Score found = three.score;
        assertThat(four.score.isFilled()).isFalse();

        three.score = new Score(3, false, 0.5, 0.5, true);
        three.compareWith(four);

        assertThat(three.score.classes()).isEqualTo(3);
        assertThat(three.score.isFilled()).isTrue();
        assertThat(three.score.merit()).isGreaterThan(0.95 * found.merit());
    }

    @Test
    void aBetterSearchKeepsItsOwn() {
        Refits three = refits(3);
        var own = List.copyOf(three.solutions);
        three.score = new Score(3, false, 2, 1, true);

        three.compareWith(refits(4));

        assertThat(three.solutions).isEqualTo(own);
        assertThat(three.score.merit()).isEqualTo(2);
    }
}
