package org.mimax.fit;

import java.util.List;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;

/** The class of one thing. Immutable. */
public final class Prediction {
    private final List<String> names;
    private final double[] probabilities;

    Prediction(List<String> names, double[] probabilities) {
        this.names = names;
        this.probabilities = probabilities;
    }

    /** {@return the likeliest class, as an index into {@link Model#classNames()}} */
    public int index() {
        return Dense.largest(probabilities);
    }

    /** {@return its name} */
    public String className() {
        return names.get(index());
    }

    /** {@return its probability} */
    public double probability() {
        return probabilities[index()];
    }

    /** {@return the probability of each class} */
    public double[] probabilities() {
        return probabilities.clone();
    }

    @Override
    public String toString() {
        return "class " + className() + " with probability " + Text.brief(probability());
    }
}
