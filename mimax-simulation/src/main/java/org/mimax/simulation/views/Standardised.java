package org.mimax.simulation.views;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.data.InlierRange;
import org.mimax.data.Interruption;
import org.mimax.data.PrincipalComponents;
import org.mimax.simulation.teachers.Randomness;

/** One view's columns, tamed, centred and scaled to unit variance. A column that says nothing has the scale 0. */
final class Standardised {
    /** A column that spreads over no more units in its last place than this is constant but for rounding. */
    private static final double CONSTANT_ULPS = 4;

    /** A weight must still fit in a double after whitening has multiplied it by this. */
    private static final double HEADROOM = 1e11;

    /** From so many rows on, a column that differs in one row alone is an accident, which no other row can confirm. */
    private static final int MANY_ROWS = 10;

    /** So many columns are worked on together, which stay in the cache where a transposed copy would not. */
    private static final int TILE = 32;

    final double[][] rows;
    final double[] centre;
    final double[] scale;

    /** Drawn rows are known to have zero mean and no wild cells. */
    static Standardised of(double[][] given, boolean drawn, String view) {
        Standardised withoutAccidents = new Standardised(given, drawn, given.length >= MANY_ROWS, view);
        return withoutAccidents.isConstant() ? new Standardised(given, drawn, false, view) : withoutAccidents;
    }

    private Standardised(double[][] given, boolean drawn, boolean dropAccidents, String view) {
        int width = given[0].length;
        centre = new double[width];
        scale = new double[width];
        rows = new double[given.length][width];
        double[][] columns = new double[Math.min(TILE, width)][given.length];
        for (int from = 0; from < width; from += TILE) {
            Interruption.check();
            int count = Math.min(TILE, width - from);
            for (int i = 0; i < given.length; i++) {
                for (int k = 0; k < count; k++) {
                    columns[k][i] = given[i][from + k];
                }
            }
            for (int k = 0; k < count; k++) {
                standardise(columns[k], from + k, drawn, dropAccidents, view);
            }
            for (int i = 0; i < given.length; i++) {
                for (int k = 0; k < count; k++) {
                    rows[i][from + k] = columns[k][i];
                }
            }
        }
    }

    boolean isConstant() {
        return Arrays.stream(scale).allMatch(factor -> factor == 0);
    }

    private void standardise(double[] column, int j, boolean drawn, boolean dropAccidents, String view) {
        InlierRange range = InlierRange.of(column);
        // In units of its largest entry, so that no square overflows. A power of two costs no digits.
        int exponent = Math.getExponent(Math.max(-range.low(), range.high()));
        double unit = Math.scalb(1.0, -exponent);
        double sum = 0;
        int atLow = 0;
        int atHigh = 0;
        for (int i = 0; i < column.length; i++) {
            double cell = drawn ? column[i] : range.clip(column[i]);
            atLow += cell == range.low() ? 1 : 0;
            atHigh += cell == range.high() ? 1 : 0;
            column[i] = cell * unit;
            sum += column[i];
        }
        double mean = drawn ? 0 : sum / column.length;
        double rest = 0;
        for (int i = 0; i < column.length; i++) {
            column[i] -= mean;
            rest += column[i];
        }
        // The plain sum rounds, and what it leaves over must not pass for variance.
        double correction = drawn ? 0 : rest / column.length;
        double deviation = Math.sqrt(Math.max(0, Dense.dot(column, column) / column.length - correction * correction));
        int unusual = column.length - Math.max(atLow, atHigh);
        boolean silent = deviation <= CONSTANT_ULPS * Math.ulp(1.0) || (unusual <= 1 && dropAccidents);
        if (!silent && Double.isInfinite(HEADROOM * unit / deviation)) {
            if (unusual > Concentration.handful(column.length)) {
                throw new IllegalArgumentException("column " + j + " of the " + view
                        + " view varies too little for its weight to fit in a double");
            }
            silent = true;
        }
        double inverse = silent ? 0 : 1 / deviation;
        for (int i = 0; i < column.length; i++) {
            column[i] = (column[i] - correction) * inverse;
        }
        centre[j] = Math.scalb(mean + correction, exponent);
        scale[j] = inverse * unit;
    }

    /** The first principal direction, with each column counted once however often it was repeated. */
    double[] principalDirection() {
        double[] probe = Randomness.gaussians(Randomness.LEARNER.stream(0), rows.length);
        double[] marks =
                Arrays.stream(Dense.transposeTimes(rows, probe)).map(Math::abs).toArray();
        int[] order = IntStream.range(0, marks.length)
                .boxed()
                .sorted(Comparator.comparingDouble(j -> marks[j]))
                .mapToInt(j -> j)
                .toArray();
        double[] once = new double[marks.length];
        for (int k = 0; k < order.length; k++) {
            once[order[k]] = k > 0 && marks[order[k]] - marks[order[k - 1]] < 1e-10 * marks[order[k]] ? 0 : 1;
        }
        double[][] distinct =
                Arrays.stream(rows).map(row -> Dense.hadamard(row, once)).toArray(double[][]::new);
        return Dense.scaled(new PrincipalComponents(distinct, 0.5).whitener()[0], Math.sqrt(rows.length));
    }
}
