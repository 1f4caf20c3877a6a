package org.mimax.simulation.views;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.mimax.api.Prior;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;
import org.mimax.simulation.teachers.Side;

/** One view's columns, each shifted and scaled. A column that says nothing has the scale 0. */
public final class Columns {
    /** What was subtracted from a column, and the factor by which the rest was multiplied. */
    public record Shift(double centre, double scale) {}

    /** Brings the column with some index to unit variance, in place. */
    public interface Rule {
        Shift standardise(double[] column, int index);
    }

    public final double[][] rows;
    final double[] centre;
    final double[] scale;

    public Columns(double[][] given, Rule rule) {
        double[][] columns = Dense.transpose(given);
        centre = new double[columns.length];
        scale = new double[columns.length];
        for (int j = 0; j < columns.length; j++) {
            Interruption.check();
            Shift shift = rule.standardise(columns[j], j);
            centre[j] = shift.centre();
            scale[j] = shift.scale();
        }
        rows = Dense.transpose(columns);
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

    /** Coordinates with so many inputs, whose weights a function turns into weights on these columns. */
    Coordinates under(Supplier<double[][]> rows, int inputs, UnaryOperator<double[]> onColumns) {
        Side side = new Side(Prior.gaussian(), inputs);
        return new Coordinates(rows, side, weights -> Dense.hadamard(onColumns.apply(weights), scale), centre);
    }
}
