package org.mimax.fit;

import java.util.List;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;
import org.mimax.fit.model.Ensemble;

/** The class of one sample. Immutable. */
public final class Prediction {
    private final List<String> names;
    private final double[] probabilities;

    Prediction(List<String> names, double[] probabilities) {
        this.names = names;
        this.probabilities = probabilities;
    }

    /** {@return the likeliest class, as an index into {@link Model#classNames()}; −1 if it has no view} */
    public int index() {
        return Ensemble.likeliest(probabilities);
    }

    /** {@return its name; empty if it has no view} */
    public String className() {
        return index() < 0 ? "" : names.get(index());
    }

    /** {@return its probability} */
    public double probability() {
        return probabilities[Dense.largest(probabilities)];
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
