package org.mimax.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.api.internal.Dense;

class LinearAlgebraTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private double[][] gaussian(int rows, int columns) {
        return Stream.generate(() -> DoubleStream.generate(random::nextGaussian)
                        .limit(columns)
                        .toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    /** One assertion a row, since AssertJ takes seconds over a million entries. */
    private static void assertSame(double[][] actual, double[][] expected) {
        assertThat(actual).hasDimensions(expected.length, expected[0].length);
        for (int i = 0; i < actual.length; i++) {
            double[] difference = actual[i].clone();
            Dense.add(difference, -1, expected[i]);
            assertThat(Arrays.stream(difference).map(Math::abs).reduce(0, Math::max))
                    .as("row %d", i)
                    .isLessThanOrEqualTo(1e-9);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "3, 50, 7", "70, 1100, 65", "2, 5, 2100", "1101, 4, 3"})
    void productsAreTheirSums(int rows, int inner, int columns) {
        double[][] a = gaussian(rows, inner);
        double[][] b = gaussian(inner, columns);
        double[][] columnsOfB = Dense.transpose(b);
        double[][] expected =
                Arrays.stream(a).map(row -> Dense.times(columnsOfB, row)).toArray(double[][]::new);
        assertSame(Products.times(a, b), expected);
        assertSame(Products.transposeTimes(Dense.transpose(a), b), expected);
        assertSame(Products.gram(Dense.transpose(a)), Products.times(a, Dense.transpose(a)));
    }

    /** Small whole numbers are exact in single precision too. The last block of rows is shorter than the others. */
    @ParameterizedTest
    @CsvSource({"1, 1, 1", "3, 150, 200", "11, 70, 2100", "40, 3000, 7"})
    void soAreThoseInSinglePrecision(int count, int rows, int columns) {
        double[][] matrix = whole(rows, columns);
        double[][] left = whole(count, rows);
        double[][] right = whole(count, columns);
        SingleMatrix single = new SingleMatrix(matrix);

        assertSame(single.after(left), Products.times(left, matrix));
        assertSame(single.transposedAfter(right), Products.times(right, Dense.transpose(matrix)));
    }

    private double[][] whole(int rows, int columns) {
        return Each.row(gaussian(rows, columns), row -> Each.value(row, value -> Math.rint(3 * value)));
    }

    @ParameterizedTest
    @CsvSource({"300, 200", "60, 900"})
    void aRankDeficientTableIsWhitened(int rows, int columns) {
        double[][] table = Products.times(gaussian(rows, 40), gaussian(40, columns));
        PrincipalComponents components = new PrincipalComponents(table, 1e-11);
        assertThat(components.values).hasSize(40);
        assertSame(Products.times(table, Dense.transpose(components.whitener())), components.scores());
        assertSame(Products.gram(components.scores()), identity(40));
    }

    /** The last column is nearly the first, but for so much of its own; at 10⁻⁷ a Cholesky factor exists, and is no use. */
    @ParameterizedTest
    @CsvSource({"1, 30", "1e-2, 30", "1e-7, 29", "0, 29"})
    void anyWhitenerDropsWhatThePrincipalComponentsDrop(double own, int rank) {
        double[][] table = gaussian(200, 30);
        Arrays.stream(table).forEach(row -> row[29] = row[0] + own * row[29]);
        double[][] whitener = PrincipalComponents.anyWhitener(table, 1e-11);
        assertSame(Products.gram(Products.times(table, Dense.transpose(whitener))), identity(rank));
    }

    private static double[][] identity(int size) {
        return Products.diagonal(size, 1);
    }

    private static void assertLargestAre(double[][] matrix, double[] falling) {
        for (int count = 1; count <= matrix.length; count++) {
            Eigen eigen = Eigen.largest(matrix, count);
            assertThat(eigen.values).containsExactly(Arrays.copyOf(falling, count), within(1e-12));
            assertSame(Products.times(eigen.vectors, Dense.transpose(eigen.vectors)), identity(count));
            assertSame(Products.times(eigen.vectors, matrix), scaled(eigen.vectors, falling));
        }
    }

    private static double[][] scaled(double[][] rows, double[] factors) {
        return IntStream.range(0, rows.length)
                .mapToObj(k -> Dense.scaled(rows[k], factors[k]))
                .toArray(double[][]::new);
    }

    @Test
    void theVectorsOfTheCentringMatrixAreOrthonormal() {
        for (int size = 2; size <= 16; size++) {
            double[][] centring = identity(size);
            Arrays.stream(centring).forEach(row -> Arrays.setAll(row, j -> row[j] - 1.0 / row.length));
            double[] falling = new double[size];
            Arrays.fill(falling, 0, size - 1, 1);
            assertLargestAre(centring, falling);
        }
    }

    /** Each matrix centres blocks of coordinates.  */
    @ParameterizedTest
    @CsvSource({"27, 27, 1e-10", "38, 29, 1e-3", "42, 32, 0.1", "150, 1, 1", "150, 40, 1"})
    void allVectorsAreFoundWhereMostValuesTie(int size, int block, double scale) {
        double[][] matrix = identity(size);
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                matrix[i][j] = scale * (matrix[i][j] - (i / block == j / block ? 1.0 / block : 0));
            }
        }
        Eigen eigen = Eigen.of(matrix);
        assertThat(Dense.scaled(eigen.values, -1)).isSorted();
        assertSame(Products.times(eigen.vectors, Dense.transpose(eigen.vectors)), identity(size));
        assertSame(
                eigen.mapped(value -> value / scale),
                Arrays.stream(matrix).map(row -> Dense.scaled(row, 1 / scale)).toArray(double[][]::new));
    }

    /**  The rank is full, half or 1, and the entries may be near the ends of a double. */
    @ParameterizedTest
    @CsvSource({"128, 128, 1", "131, 65, 1e-200", "170, 1, 1e200", "193, 300, 1"})
    void aLargeMatrixIsPutTogetherAgain(int size, int rank, double unit) {
        double[][] matrix = Products.gram(gaussian(rank, size));
        Eigen eigen = Eigen.of(Each.row(matrix, row -> Dense.scaled(row, unit)));
        assertSame(Products.gram(eigen.vectors), identity(size));
        assertSame(eigen.mapped(value -> value / unit), matrix);
    }

    /** The eigenvalues take three values, which lie so far apart. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 1e-8, 1e-14, 0})
    void eigenvectorsAreOrthonormalWhereValuesTie(double gap) {
        for (int run = 0; run < 44; run++) {
            int size = 2 + run % 11;
            double[] falling = random.ints(size, 0, 3)
                    .sorted()
                    .mapToDouble(step -> 1 - gap * step)
                    .toArray();
            double[][] basis = Dense.orthonormalise(Dense.orthonormalise(gaussian(size, size)));
            assertLargestAre(Products.transposeTimes(scaled(basis, falling), basis), falling);
        }
    }

    @Test
    void theBestMatchingBeatsEveryOther() {
        for (int run = 0; run < 30; run++) {
            double[][] table = gaussian(5, 5);
            double best = Stream.generate(() -> Dense.shuffled(5, random))
                    .limit(3000)
                    .mapToDouble(order -> IntStream.range(0, 5)
                            .mapToDouble(i -> table[i][order[i]])
                            .sum())
                    .max()
                    .orElseThrow();
            assertThat(Matching.bestSum(table)).isCloseTo(best, within(1e-12));
        }
    }

    @Test
    void onlyAFarCellIsWild() {
        double[] column = gaussian(1, 200)[0];
        InlierRange clean = InlierRange.of(column);
        assertThat(clean.high()).isEqualTo(Arrays.stream(column).max().orElseThrow());
        assertThat(InlierRange.of(DoubleStream.concat(Arrays.stream(column), DoubleStream.of(9999, -999, Double.NaN))
                        .toArray()))
                .isEqualTo(clean);
        assertThat(InlierRange.of(new double[] {0, 0, 0, 0, 0, 0, 1})).isEqualTo(new InlierRange(0, 1));
    }
}
