package org.mimax.fit.model;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;

/** Rows of numbers that are read back in any order. Once they would crowd the heap, they go to a temporary file that has no name. */
final class RowStore {
    /** All stores together take at most this share of the heap. */
    private static final double HEAP_SHARE = 0.25;

    private final int width;

    /** Each batch, row after row, by its first row. */
    private final NavigableMap<Integer, DoubleBuffer> batches = new TreeMap<>();

    private double room;
    private int rows;

    /** One of so many stores, for rows of a given width. */
    RowStore(int width, int stores) {
        this.width = width;
        room = HEAP_SHARE * Runtime.getRuntime().maxMemory() / stores;
    }

    /** Adds a batch that is given as columns. */
    void add(double[][] columns) {
        ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * width * columns[0].length);
        DoubleBuffer values = bytes.asDoubleBuffer();
        Stream.of(Dense.transpose(columns)).forEach(values::put);
        room -= bytes.capacity();
        batches.put(rows, room >= 0 ? values : onDisk(bytes));
        rows += columns[0].length;
    }

    private static DoubleBuffer onDisk(ByteBuffer bytes) {
        try (FileChannel file = FileChannel.open(
                Files.createTempFile("mimax", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            while (bytes.hasRemaining()) {
                file.write(bytes);
            }
            return file.map(FileChannel.MapMode.READ_ONLY, 0, bytes.capacity()).asDoubleBuffer();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot keep the scores in a temporary file: " + e.getMessage(), e);
        }
    }

    /** Some rows, as columns. The row −1 has NaN. */
    double[][] columns(int[] picked) {
        double[][] values = new double[picked.length][width];
        for (int k = 0; k < picked.length; k++) {
            Map.Entry<Integer, DoubleBuffer> batch = batches.floorEntry(picked[k]);
            if (batch == null) {
                Arrays.fill(values[k], Double.NaN);
            } else {
                batch.getValue().get(width * (picked[k] - batch.getKey()), values[k]);
            }
        }
        return Dense.transpose(values);
    }
}
