package org.mimax.numerics;

/**
 * A solution of the {@link SaddlePointEquations}.
 *
 * @param alpha the α at which it is stationary
 * @param x1 its first coordinate
 * @param x2 its second coordinate
 */
public record StationaryPoint(double alpha, double x1, double x2) {}
