package org.mimax.simulation.views;

import java.util.Arrays;
import org.mimax.api.Prior;
import org.mimax.api.internal.Dense;
import org.mimax.data.Interruption;
import org.mimax.simulation.teachers.Side;

/** One view's columns, each shifted and scaled. A column that says nothing has the scale 0. */
public final class Columns implements Coordinates {
    /** So many columns are worked on together, which stay in the cache where a transposed copy would not. */
    private static final int TILE = 32;

    /** What was subtracted from a column, and the factor by which the rest was multiplied. */
    public record Shift(double centre, double scale) {}

    /** Brings the column with some index to unit variance, in place. */
    public interface Rule {
        Shift standardise(double[] column, int index);
    }

    private final double[][] rows;
    private final Side side;
    private final double[] centre;
    private final double[] scale;

    /** The rows as they are. */
    Columns(double[][] rows, Side side) {
        this.rows = rows;
        this.side = side;
        centre = new double[side.inputs()];
        scale = new double[side.inputs()];
        Arrays.fill(scale, 1);
    }

    public Columns(double[][] given, Rule rule) {
        this(new double[given.length][given[0].length], new Side(Prior.gaussian(), given[0].length));
        double[][] columns = new double[Math.min(TILE, scale.length)][given.length];
        for (int from = 0; from < scale.length; from += TILE) {
            Interruption.check();
            int count = Math.min(TILE, scale.length - from);
            for (int i = 0; i < given.length; i++) {
                for (int k = 0; k < count; k++) {
                    columns[k][i] = given[i][from + k];
                }
            }
            for (int k = 0; k < count; k++) {
                Shift shift = rule.standardise(columns[k], from + k);
                centre[from + k] = shift.centre();
                scale[from + k] = shift.scale();
            }
            for (int i = 0; i < given.length; i++) {
                for (int k = 0; k < count; k++) {
                    rows[i][from + k] = columns[k][i];
                }
            }
        }
    }

    /** The rule for a column whose mean is known to be 0. */
    public static Shift aboutZero(double[] column, int index) {
        double deviation = Math.sqrt(Dense.dot(column, column) / column.length);
        double scale = deviation > 0 ? 1 / deviation : 0;
        Arrays.setAll(column, i -> column[i] * scale);
        return new Shift(0, scale);
    }

    public boolean isConstant() {
        return Arrays.stream(scale).allMatch(factor -> factor == 0);
    }

    @Override
    public double[][] rows() {
        return rows;
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
    public double[] inOriginalUnits(double[] weights) {
        return Dense.hadamard(weights, scale);
    }

    @Override
    public double[] centre() {
        return centre;
    }
}
