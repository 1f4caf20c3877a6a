package org.mimax.numerics.functions;

import org.apache.commons.numbers.gamma.Erf;
import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.gamma.Erfcx;
import org.apache.commons.numbers.gamma.InverseErfc;

/** The standard normal distribution. */
public final class Normal {
    private static final double ROOT_2 = Math.sqrt(2);
    private static final double PEAK = 1 / Math.sqrt(2 * Math.PI);

    private Normal() {}

    public static double density(double x) {
        return PEAK * Math.exp(-x * x / 2);
    }

    /** 1 − Φ(x), to full relative precision far out. */
    public static double above(double x) {
        return Erfc.value(x / ROOT_2) / 2;
    }

    /** The mean sign of x plus a standard normal number, erf(x/√2). */
    public static double meanSign(double x) {
        return Erf.value(x / ROOT_2);
    }

    /** Mills' ratio: the share above x over the density there. */
    public static double millsRatio(double x) {
        return Erfcx.value(x / ROOT_2) / (2 * PEAK);
    }

    /** The x above which a given share lies. */
    public static double threshold(double share) {
        return ROOT_2 * InverseErfc.value(2 * share);
    }
}
