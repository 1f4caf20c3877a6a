package org.mimax.theory.task;

import java.util.stream.DoubleStream;
import org.mimax.api.internal.Range;
import org.mimax.numerics.classes.ClassCorrelation;
import org.mimax.numerics.classes.EqualClassIntegrals;
import org.mimax.numerics.functions.Cache;
import org.mimax.numerics.functions.ChebyshevSurface;

/** m equally likely classes: a network has m weight vectors, and outputs the class with the largest field. */
public final class EqualClasses extends TabulatedTask {
    private static final Cache<Integer, EqualClassIntegrals> INTEGRALS = new Cache<>();

    private final int classes;
    private final EqualClassIntegrals integrals;

    private EqualClasses(int classes) {
        this.classes = classes;
        integrals = INTEGRALS.get(classes, () -> new EqualClassIntegrals(classes));
    }

    public static Task of(int classes) {
        return Range.CLASSES.check(classes) == 2 ? new BalancedBit() : new EqualClasses(classes);
    }

    @Override
    public double[] shares() {
        return DoubleStream.generate(() -> 1.0 / classes).limit(classes).toArray();
    }

    @Override
    public double chance() {
        return (classes - 1.0) / classes;
    }

    @Override
    ClassCorrelation classCorrelation() {
        return integrals.correlation();
    }

    @Override
    ChebyshevSurface table(double lambda) {
        return integrals.gain(lambda, 0);
    }

    @Override
    public double accuracy() {
        return classes == 3 ? 1e-6 : 1e-3;
    }

    @Override
    public String toString() {
        return classes + " classes";
    }
}
