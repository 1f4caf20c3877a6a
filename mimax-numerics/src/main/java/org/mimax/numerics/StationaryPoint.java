package org.mimax.numerics;

/** A solution of the {@link SaddlePointEquations}: two coordinates, and the α at which they are stationary. */
public record StationaryPoint(double alpha, double x1, double x2) {}
