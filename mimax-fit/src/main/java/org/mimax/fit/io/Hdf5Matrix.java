package org.mimax.fit.io;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.data.Memory;
import org.mimax.fit.linear.SparseVector;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.Numbers;
import org.mimax.fit.table.NumericColumn;

/** The columns of a matrix in an HDF5 file, which has a row for each sample. A sparse one stays sparse. */
final class Hdf5Matrix {
    /** What a value takes in a sparse column, and what a column takes by itself and with its name. */
    private static final double ENTRY_BYTES = 12;

    private static final double COLUMN_BYTES = 250;

    private Hdf5Matrix() {}

    static List<Integer> shape(Hdf5Nodes parent, String name) {
        return parent.group(name)
                .map(own ->
                        own.attribute("shape").stream().map(Integer::valueOf).toList())
                .orElseGet(() -> Arrays.stream(parent.dataset(name).getDimensions())
                        .boxed()
                        .toList());
    }

    /** A dense array, or a group as AnnData stores SciPy's matrices. */
    static List<NumericColumn> read(Hdf5Nodes parent, String name, int rows, int width) {
        Optional<Hdf5Nodes> sparse = parent.group(name);
        List<Integer> shape = shape(parent, name);
        if (!shape.equals(List.of(rows, width))) {
            throw parent.error(
                    name, "must have the shape [" + rows + ", " + width + "] of its names, but has " + shape);
        }
        if (sparse.isPresent()) {
            return compressed(
                    sparse.get(),
                    rows,
                    width,
                    !sparse.get().attribute("encoding-type").contains("csc_matrix"));
        }
        Hdf5Nodes.Values all = parent.numbers(name);
        Memory.require(Limits.bytesOfValues(rows, width), "reading " + parent.file());
        return IntStream.range(0, width)
                .parallel()
                .mapToObj(j -> {
                    double[] column = new double[rows];
                    Arrays.setAll(column, i -> checked(parent, all.at().applyAsDouble(i * width + j)));
                    return NumericColumn.of(column);
                })
                .toList();
    }

    /** The arrays indptr, indices and data, of compressed rows (CSR) or else columns (CSC). */
    static List<NumericColumn> compressed(Hdf5Nodes matrix, int rows, int width, boolean byRow) {
        List<Hdf5Nodes.Values> parts = Stream.of("indices", "data", "indptr")
                .parallel()
                .map(matrix::numbers)
                .toList();
        int[] indices = parts.get(0).integers();
        IntToDoubleFunction data = parts.get(1).at();
        int count = indices.length;
        int[] indptr = parts.get(2).integers();
        int lines = byRow ? rows : width;
        if (indptr.length != lines + 1
                || indptr[0] != 0
                || indptr[lines] != count
                || parts.get(1).length() != count
                || IntStream.range(0, lines).anyMatch(k -> indptr[k] > indptr[k + 1])) {
            throw matrix.error("indptr", "does not fit the matrix's shape and its number of values");
        }
        Memory.require(ENTRY_BYTES * count + COLUMN_BYTES * width, "reading " + matrix.file());
        int[] sizes = new int[byRow ? width : rows];
        for (int index : indices) {
            if (index < 0 || index >= sizes.length) {
                throw matrix.error("indices", "has " + index + ", which is outside the matrix");
            }
            sizes[index]++;
        }
        SparseVector[] columns = byRow
                ? SparseVector.transpose(indptr, indices, data, sizes)
                : IntStream.range(0, width)
                        .parallel()
                        .mapToObj(j -> new SparseVector(
                                Arrays.copyOfRange(indices, indptr[j], indptr[j + 1]),
                                IntStream.range(indptr[j], indptr[j + 1])
                                        .mapToDouble(data)
                                        .toArray()))
                        .toArray(SparseVector[]::new);
        return Stream.of(columns)
                .parallel()
                .map(own -> {
                    for (double value : own.values) {
                        checked(matrix, value);
                    }
                    return NumericColumn.of(rows, own, new BitSet(0));
                })
                .toList();
    }

    private static double checked(Hdf5Nodes matrix, double value) {
        if (Math.abs(value) > Numbers.LARGEST) {
            throw new InputException(matrix.file() + " has the value " + value
                    + "; a value must be below 1e300, or NaN if it is missing");
        }
        return value;
    }
}
