package org.mimax.numerics;

/** A maximum with both coordinates at an end of their range. */
record HeldMaximum(double birth, double death, double x1, double x2) implements MaximumLine {
    @Override
    public double solvedUpTo() {
        return death;
    }

    @Override
    public StationaryPoint at(double alpha) {
        return new StationaryPoint(alpha, x1, x2);
    }
}
