package org.mimax.fit.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.data.Eigen;
import org.mimax.data.Interruption;
import org.mimax.data.Products;

/** The leading eigenvectors of a symmetric operator, by block Lanczos. Vectors are rows. */
record Lanczos(Eigen eigen, List<double[]> basis) {
    /** A new vector with less than this share of its length left is in the basis already. */
    private static final double SPENT = 1e-7;

    /** Nothing if the start is 0. */
    static Optional<Lanczos> of(UnaryOperator<double[][]> operator, double[][] start, int size) {
        List<double[]> basis = new ArrayList<>();
        List<double[]> images = new ArrayList<>();
        double[][] block = start;
        while (basis.size() < size) {
            int before = basis.size();
            Arrays.stream(block).forEach(vector -> extend(basis, vector.clone()));
            if (basis.size() == before) {
                break;
            }
            block = operator.apply(basis.subList(before, basis.size()).toArray(double[][]::new));
            images.addAll(List.of(block));
        }
        if (basis.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Lanczos(
                Eigen.of(Products.times(
                        basis.toArray(double[][]::new), Dense.transpose(images.toArray(double[][]::new)))),
                basis));
    }

    private static void extend(List<double[]> basis, double[] vector) {
        Interruption.check();
        double squared = Dense.dot(vector, vector);
        for (int pass = 0; pass < 2; pass++) {
            basis.forEach(known -> Dense.add(vector, -Dense.dot(known, vector), known));
        }
        if (Dense.dot(vector, vector) > SPENT * SPENT * squared) {
            basis.add(Dense.unit(vector));
        }
    }

    double[][] leading(int count) {
        return Products.times(
                Arrays.copyOf(eigen.vectors, Math.min(count, basis.size())), basis.toArray(double[][]::new));
    }

    static double[][] gaussians(int count, int length, SplittableRandom random) {
        return Stream.generate(() -> DoubleStream.generate(random::nextGaussian)
                        .limit(length)
                        .toArray())
                .limit(count)
                .toArray(double[][]::new);
    }
}
