package org.mimax.fit.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;
import org.mimax.data.InlierRange;
import org.mimax.data.PrincipalComponents;
import org.mimax.data.Products;

class MatrixTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private static void assertSame(double[][] actual, double[][] expected) {
        assertThat(actual).hasDimensions(expected.length, expected[0].length);
        IntStream.range(0, actual.length)
                .forEach(i -> assertThat(actual[i]).containsExactly(expected[i], within(1e-9)));
    }

    @Test
    void aSparseMatrixDoesWhatItsCellsDo() {
        double[][] columns = Each.row(Basis.gaussians(23, 17, random), own -> Each.value(own, z -> z > 1 ? z : 0));
        double[][] left = Basis.gaussians(2, 17, random);
        double[][] right = Basis.gaussians(2, 23, random);
        double[][] cells = Products.transposeTimes(left, right);
        IntStream.range(0, 17).forEach(i -> Dense.add(cells[i], 1, Dense.transpose(columns)[i]));
        Matrix sparse = new SparseMatrix(
                Stream.of(columns).map(own -> SparseVector.of(own, 0)).toArray(SparseVector[]::new), left, right);
        double[][] weights = Basis.gaussians(5, 23, random);
        double[][] values = Basis.gaussians(9, 17, random);
        double[][] products = Products.times(cells, Dense.transpose(cells));
        double[][] blocks = Each.row(products, double[]::clone);
        IntStream.range(0, 17).forEach(i -> Arrays.setAll(blocks[i], j -> i % 3 == j % 3 ? products[i][j] : 0));
        List<int[]> groups = IntStream.range(0, 3)
                .mapToObj(g -> IntStream.range(0, 17).filter(i -> i % 3 == g).toArray())
                .toList();
        for (Matrix matrix : List.of(sparse, new DenseMatrix(cells))) {
            assertSame(matrix.toRows(), cells);
            assertSame(matrix.times(weights), Products.times(weights, Dense.transpose(cells)));
            assertSame(matrix.transposeTimes(values), Products.times(values, cells));
            assertSame(matrix.rowProducts(), products);
            assertSame(matrix.withinGroups(groups, values), Products.times(values, blocks));
            assertThat(matrix.squaredLengths()).containsExactly(Dense.squaredLengths(cells), within(1e-9));
        }
    }

    @Test
    void theLeadingComponentsOfALowRankAreAllThereAre() {
        double[][] cells = Products.times(Basis.gaussians(50, 4, random), Basis.gaussians(4, 30, random));
        LeadingComponents leading = new LeadingComponents(new DenseMatrix(cells), 10);
        assertThat(leading.values).containsExactly(new PrincipalComponents(cells, 1e-9).values, within(1e-8));
        assertSame(Products.transposeTimes(leading.coordinates, leading.directions), cells);
    }

    @Test
    void theRoundingOfSinglePrecisionIsNoComponent() {
        double[][] cells = Products.times(Basis.gaussians(400, 3, random), Basis.gaussians(3, 200, random));
        assertThat(new LeadingComponents(new DenseMatrix(cells), 10).values).hasSize(3);
    }

    @Test
    void aSparseColumnHasTheRangeOfItsCells() {
        for (double[] values : new double[][] {{}, {Double.NaN}, {3}, {-1, 2, 2, 3, Double.NaN, 900}}) {
            assertThat(InlierRange.ofSparse(values)).isEqualTo(InlierRange.of(Arrays.copyOf(values, 40)));
        }
    }
}
