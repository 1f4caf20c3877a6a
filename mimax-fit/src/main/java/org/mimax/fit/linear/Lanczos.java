package org.mimax.fit.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.mimax.api.internal.Dense;
import org.mimax.data.Eigen;
import org.mimax.data.Products;

/** The leading eigenvectors of a symmetric operator, by block Lanczos. Vectors are rows. */
public record Lanczos(Eigen eigen, Basis basis) {
    /** Nothing if the start is 0. */
    public static Optional<Lanczos> of(UnaryOperator<double[][]> operator, double[][] start, int size) {
        Basis basis = new Basis();
        List<double[]> images = new ArrayList<>();
        double[][] block = start;
        while (images.size() < size) {
            double[][] fresh = basis.add(block);
            if (fresh.length == 0) {
                break;
            }
            block = operator.apply(fresh);
            images.addAll(List.of(block));
        }
        if (images.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Lanczos(
                Eigen.of(Products.times(basis.vectors(), Dense.transpose(images.toArray(double[][]::new)))), basis));
    }

    public double[][] leading(int count) {
        return Products.times(Arrays.copyOf(eigen.vectors, Math.min(count, eigen.vectors.length)), basis.vectors());
    }
}
