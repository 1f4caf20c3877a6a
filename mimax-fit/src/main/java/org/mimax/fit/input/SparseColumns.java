package org.mimax.fit.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.mimax.data.Each;
import org.mimax.data.SparseVector;
import org.mimax.fit.table.ColumnCells;

/** The columns of numbers of a sparse file. They are never spread over all rows. */
final class SparseColumns {
    private final InputFile file;
    private final List<SparseVector> rows = new ArrayList<>();

    SparseColumns(InputFile file) {
        this.file = file;
    }

    void add(SparseCells cells) {
        rows.add(new SparseVector(cells.places, cells.values));
    }

    /** By their position, the columns in the given rows, among which −1 is an absent one. It gives up its cells for them. */
    List<ColumnCells> take(int[] picked) {
        SparseVector none = new SparseVector(new int[0], new double[0]);
        SparseVector[] columns = SparseVector.transpose(
                Arrays.stream(picked).mapToObj(i -> i < 0 ? none : rows.get(i)).toArray(SparseVector[]::new),
                file.names().size());
        rows.clear();
        BitSet absent = new BitSet();
        IntStream.range(0, picked.length).filter(k -> picked[k] < 0).forEach(absent::set);
        return IntStream.range(0, columns.length)
                .parallel()
                .mapToObj(j -> {
                    ColumnCells cells = ColumnCells.of(picked.length, columns[j].map(file::orMissing), absent);
                    columns[j] = none;
                    return Double.isNaN(file.orMissing(0))
                            ? ColumnCells.of(Each.cell(cells.all(), file::orMissing))
                            : cells;
                })
                .toList();
    }
}
