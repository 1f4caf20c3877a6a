package org.mimax.simulation.learners.amp;

import java.util.stream.Stream;
import org.mimax.data.Dense;
import org.mimax.data.Products;
import org.mimax.numerics.classes.LargestField;
import org.mimax.simulation.teachers.Classes;
import org.mimax.simulation.teachers.Side;

/** m equally likely classes: the class is that of the largest field, with t = Eω/√V. */
final class LargestFieldChannel implements OutputChannel {
    private final double[][] simplex;
    private final double[][] transposed;
    private final LargestField[] rules;
    private final double[][] probabilities;
    private final double[] byClass;
    private double deviation = 1;

    LargestFieldChannel(Classes classes, int pairs) {
        simplex = classes.simplex();
        transposed = Dense.transpose(simplex);
        rules = Stream.generate(() -> LargestField.fast(classes.count()))
                .limit(pairs)
                .toArray(LargestField[]::new);
        probabilities = new double[pairs][classes.count()];
        byClass = new double[classes.count()];
    }

    @Override
    public void observe(double[][] fields, double variance) {
        deviation = Math.sqrt(variance);
        double[][] ofClasses = Products.times(simplex, fields);
        for (int i = 0; i < rules.length; i++) {
            for (int c = 0; c < byClass.length; c++) {
                byClass[c] = ofClasses[c][i] / deviation;
            }
            rules[i].probabilities(byClass, probabilities[i]);
        }
    }

    @Override
    public double[] probabilities(int pair) {
        return probabilities[pair];
    }

    @Override
    public void gradient(int pair, double[] values, double[] into) {
        rules[pair].gradient(values, byClass);
        for (int k = 0; k < into.length; k++) {
            into[k] = Dense.dot(transposed[k], byClass) / deviation;
        }
    }

    @Override
    public Denoiser denoiser(Side side, boolean ownData) {
        return new EqualSizeDenoiser(Denoiser.of(side, false));
    }

    /** The probabilities come from a quadrature, which does not resolve a smaller doubt. */
    @Override
    public double highestFidelity() {
        return 1 - 1e-6;
    }
}
