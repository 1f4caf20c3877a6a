package org.mimax.fit;

import java.util.Locale;
import org.mimax.api.internal.Text;
import org.mimax.fit.validation.Score;

/** One number of classes with one kind of boundary, among which a fit chose. Immutable. */
public final class Candidate {
    private final Score score;
    private final boolean chosen;

    Candidate(Score score, boolean chosen) {
        this.score = score;
        this.chosen = chosen;
    }

    /** {@return its number of classes} */
    public int classes() {
        return score.classes();
    }

    /** {@return linear or curved} */
    public Boundary boundary() {
        return score.curved() ? Boundary.CURVED : Boundary.LINEAR;
    }

    /** {@return its refits' mean information on the rows that each has not seen, less the chance level, in nats} */
    public double information() {
        return score.information();
    }

    /** {@return their mean adjusted Rand index with each other; 1 without refits} */
    public double stability() {
        return score.stability();
    }

    /** {@return the product of those two, or 0 if either is negative, by which the choice is made} */
    public double merit() {
        return score.merit();
    }

    /** {@return whether it is the one that the model has} */
    public boolean isChosen() {
        return chosen;
    }

    @Override
    public String toString() {
        return classes() + " classes, " + boundary().name().toLowerCase(Locale.ROOT) + ": merit " + Text.brief(merit())
                + (chosen ? ", chosen" : "");
    }
}
