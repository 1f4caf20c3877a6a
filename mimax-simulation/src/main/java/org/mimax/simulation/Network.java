package org.mimax.simulation;

import java.util.Arrays;
import org.mimax.api.Range;

/** A perceptron or a committee machine, which reads rows in the original units of its view. Immutable. */
public final class Network {
    private final double[][] units;

    /** Subtracted before the weights apply, so that a large offset costs no digits. */
    private final double[] centre;

    Network(double[][] units, double[] centre) {
        this.units = units;
        this.centre = centre;
    }

    /**
     * The real value whose sign is the output. For a perceptron it is weights · row + bias, with variance about 1 over
     * the pairs that were fitted. For a committee it is the median of its units' such values.
     *
     * @param row one view of one thing
     * @return the score
     * @throws IllegalArgumentException for a row of the wrong length, or an entry that is NaN or infinite
     */
    public double score(double[] row) {
        PairedData.checkRow(row, centre.length, () -> "the row");
        double[] centred = row.clone();
        Dense.add(centred, -1, centre);
        double[] fields = Dense.times(units, centred);
        Arrays.sort(fields);
        return fields[fields.length / 2];
    }

    /**
     * The label.
     *
     * @param row one view of one thing
     * @return +1 for a score of 0 or more, and otherwise −1
     */
    public int output(double[] row) {
        return score(row) >= 0 ? 1 : -1;
    }

    /** {@return the number of hidden units K; 1 for a perceptron} */
    public int hiddenUnits() {
        return units.length;
    }

    /** {@return a copy of a perceptron's weights; 0 for a column that was constant} */
    public double[] weights() {
        return weights(onlyUnit());
    }

    /** {@return a perceptron's bias} */
    public double bias() {
        return bias(onlyUnit());
    }

    /**
     * The weights of a hidden unit.
     *
     * @param unit from 0 to K − 1
     * @return a copy
     */
    public double[] weights(int unit) {
        return units[Range.of("unit", 0, units.length - 1).check(unit)].clone();
    }

    /**
     * The bias of a hidden unit.
     *
     * @param unit from 0 to K − 1
     * @return the bias
     */
    public double bias(int unit) {
        return 0 - Dense.dot(weights(unit), centre);
    }

    private int onlyUnit() {
        if (units.length > 1) {
            throw new IllegalStateException("a committee has several units: call weights(unit) and bias(unit)");
        }
        return 0;
    }

    int inputs() {
        return centre.length;
    }

    Network negated() {
        return new Network(
                Arrays.stream(units).map(unit -> Dense.scaled(unit, -1)).toArray(double[][]::new), centre);
    }

    @Override
    public String toString() {
        return (units.length == 1 ? "perceptron" : "committee of " + units.length + " units") + " on " + inputs()
                + " inputs";
    }
}
