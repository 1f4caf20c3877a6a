package org.mimax.fit.validation;

import java.util.Comparator;
import java.util.List;

/**
 * How good one number of classes is, with one kind of boundary.
 *
 * @param information the refits' mean on the rows that each has not seen, less its chance level, in nats
 * @param stability their mean adjusted Rand index with each other
 */
public record Score(int classes, boolean curved, double information, double stability) {
    /** A curved boundary can do all that a straight one can, so chance alone would often let it win by less than this factor. */
    private static final double CURVED_MARGIN = 1.05;

    /** Another number with this share of the best merit is as good, for all that a few refits can tell. */
    private static final double NEARLY = 0.95;

    public double merit() {
        return Math.max(0, information) * Math.max(0, stability);
    }

    /** Of equal ones the first, which is the simplest. */
    static Score best(List<Score> scores) {
        return scores.stream()
                .min(Comparator.comparingDouble(own -> (float) -(own.merit() / (own.curved ? CURVED_MARGIN : 1))))
                .orElseThrow();
    }

    /** The other numbers of classes that do nearly as well as this one. */
    public List<Integer> rivals(List<Score> scores) {
        return scores.stream()
                .filter(other -> other.classes != classes && other.merit() >= NEARLY * merit())
                .map(Score::classes)
                .distinct()
                .sorted()
                .toList();
    }
}
