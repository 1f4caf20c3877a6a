package org.mimax.fit.transform;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;

/** The landmarks of a curved boundary. A model stores them, so each is the mean of several rows and never one person's row. */
final class Landmarks {
    static final int ROWS_EACH = 5;

    private Landmarks() {}

    /** Each free row in turn joins its nearest free neighbours of other owners. Every row is in one mean only, so that none can be solved for. */
    static double[][] of(double[][] rows, int[] owners) {
        int count = (int) Arrays.stream(owners).distinct().limit(ROWS_EACH).count();
        double[][] columns = Dense.transpose(rows);
        double[] lengths = Dense.squaredLengths(rows);
        BitSet taken = new BitSet();
        List<double[]> means = new ArrayList<>();
        while (taken.nextClearBit(0) < rows.length) {
            Interruption.check();
            double[] nearness = Dense.transposeTimes(columns, rows[taken.nextClearBit(0)]);
            Dense.add(nearness, -0.5, lengths);
            taken.stream().forEach(i -> nearness[i] = Double.NEGATIVE_INFINITY);
            double[] mean = new double[columns.length];
            int members = 0;
            for (int next = Dense.largest(nearness);
                    members < count && Double.isFinite(nearness[next]);
                    next = Dense.largest(nearness)) {
                for (int i = 0; i < rows.length; i++) {
                    // A record that was entered again is still one person's.
                    nearness[i] = owners[i] == owners[next]
                                    || (lengths[i] == lengths[next] && Arrays.equals(rows[i], rows[next]))
                            ? Double.NEGATIVE_INFINITY
                            : nearness[i];
                }
                taken.set(next);
                Dense.add(mean, 1.0 / count, rows[next]);
                members++;
            }
            if (members == count) {
                means.add(mean);
            }
        }
        // With under five different rows, each is shared by many samples.
        return means.isEmpty()
                ? Stream.of(rows)
                        .map(DoubleBuffer::wrap)
                        .distinct()
                        .limit(count)
                        .map(DoubleBuffer::array)
                        .toArray(double[][]::new)
                : means.toArray(double[][]::new);
    }
}
