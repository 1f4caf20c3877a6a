package org.mimax.data;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.mimax.api.internal.Interruption;

/**
 * A matrix for many thin products, which are good to about six digits. It is held in single precision outside the heap,
 * where OpenBLAS reads it without a copy. Its blocks of rows are so small that OpenBLAS need not rearrange them either.
 */
public final class SingleMatrix {
    /** A block has about so many values, and at least so many rows. */
    private static final int BLOCK_VALUES = 12_800;

    private static final int LEAST_ROWS = 32;

    /** Each thread's buffer for the operand that all blocks share. Allocating one costs as much as a small product. */
    private static final ThreadLocal<FloatBuffer> SHARED = ThreadLocal.withInitial(() -> allocate(0));

    private final List<FloatBuffer> blocks = new ArrayList<>();
    private final int rows;
    private final int width;
    private final int height;

    /** Copies a matrix. */
    public SingleMatrix(double[][] matrix) {
        rows = matrix.length;
        width = matrix[0].length;
        height = Math.max(LEAST_ROWS, BLOCK_VALUES / width);
        float[] row = new float[width];
        for (int from = 0; from < rows; from += height) {
            int count = Math.min(height, rows - from);
            FloatBuffer block = allocate(count * width);
            for (int i = 0; i < count; i++) {
                block.put(i * width, narrow(matrix[from + i], 0, row, 0, width));
            }
            blocks.add(block);
        }
    }

    /** A M. */
    public double[][] after(double[][] a) {
        FloatBuffer sum = shared(a.length * width);
        float[] part = new float[a.length * height];
        for (int b = 0; b < blocks.size(); b++) {
            Interruption.check();
            int count = Math.min(height, rows - b * height);
            for (int k = 0; k < a.length; k++) {
                narrow(a[k], b * height, part, k * count, count);
            }
            OpenBlas.times(FloatBuffer.wrap(part), blocks.get(b), false, sum, b > 0, a.length, count, width);
        }
        double[][] result = new double[a.length][width];
        float[] row = new float[width];
        for (int k = 0; k < a.length; k++) {
            sum.get(k * width, row);
            widen(row, 0, result[k], 0, width);
        }
        return result;
    }

    /** A Mᵀ. */
    public double[][] transposedAfter(double[][] a) {
        FloatBuffer left = shared(a.length * width);
        float[] row = new float[width];
        for (int k = 0; k < a.length; k++) {
            left.put(k * width, narrow(a[k], 0, row, 0, width));
        }
        double[][] result = new double[a.length][rows];
        float[] part = new float[a.length * height];
        for (int b = 0; b < blocks.size(); b++) {
            Interruption.check();
            int count = Math.min(height, rows - b * height);
            OpenBlas.times(left, blocks.get(b), true, FloatBuffer.wrap(part), false, a.length, width, count);
            for (int k = 0; k < a.length; k++) {
                widen(part, k * count, result[k], b * height, count);
            }
        }
        return result;
    }

    private static float[] narrow(double[] source, int from, float[] target, int to, int count) {
        for (int j = 0; j < count; j++) {
            target[to + j] = (float) source[from + j];
        }
        return target;
    }

    private static void widen(float[] source, int from, double[] target, int to, int count) {
        for (int j = 0; j < count; j++) {
            target[to + j] = source[from + j];
        }
    }

    private static FloatBuffer shared(int size) {
        if (SHARED.get().capacity() < size) {
            SHARED.set(allocate(size));
        }
        return SHARED.get();
    }

    private static FloatBuffer allocate(int size) {
        return ByteBuffer.allocateDirect(Float.BYTES * size)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
    }
}
