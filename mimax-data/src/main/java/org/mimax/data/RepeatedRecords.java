package org.mimax.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;

/**
 * Finds records that were entered more than once, which make independent views look related. A repeat is one of a few
 * identical records whose row, in some view, occurs in no other record. Sparse rows also repeat by chance, and dropping
 * those would bias a test, so repeats count only where there are over twice as many as in a random pairing.
 */
public final class RepeatedRecords {
    private static final int FEW = 10;

    /** For each view and record, a number that equal rows share. */
    private final int[][] kinds;

    /** Takes each view as rows. */
    public RepeatedRecords(List<double[][]> views) {
        kinds = views.stream().map(RepeatedRecords::kinds).toArray(int[][]::new);
    }

    private static int[] kinds(double[][] rows) {
        Map<Cellwise, Integer> seen = new HashMap<>();
        return Arrays.stream(rows)
                .mapToInt(row -> seen.computeIfAbsent(new Cellwise(row), absent -> seen.size()))
                .toArray();
    }

    /** The records to keep, in order: all but the later copies. */
    public int[] kept() {
        BitSet repeats = repeats(kinds);
        if (!repeats.isEmpty()
                && repeats.cardinality() <= 2 * repeats(pairedAtRandom()).cardinality()) {
            repeats.clear();
        }
        return IntStream.range(0, kinds[0].length).filter(i -> !repeats.get(i)).toArray();
    }

    /** The views are sorted by their content first, so that their order cannot matter. */
    private int[][] pairedAtRandom() {
        int[][] sorted = Arrays.stream(kinds).sorted(Arrays::compare).toArray(int[][]::new);
        SplittableRandom random = new SplittableRandom(0);
        return Arrays.stream(sorted)
                .map(view -> Arrays.stream(Dense.shuffled(view.length, random))
                        .map(i -> view[i])
                        .toArray())
                .toArray(int[][]::new);
    }

    private static BitSet repeats(int[][] kinds) {
        int count = kinds[0].length;
        int[][] occurrences = new int[kinds.length][count];
        Map<List<Integer>, List<Integer>> groups = new HashMap<>();
        for (int i = 0; i < count; i++) {
            List<Integer> record = new ArrayList<>();
            for (int view = 0; view < kinds.length; view++) {
                record.add(kinds[view][i]);
                occurrences[view][kinds[view][i]]++;
            }
            groups.computeIfAbsent(record, absent -> new ArrayList<>(1)).add(i);
        }
        BitSet repeats = new BitSet();
        groups.forEach((record, copies) -> {
            boolean ownRow = IntStream.range(0, kinds.length)
                    .anyMatch(view -> occurrences[view][record.get(view)] == copies.size());
            if (ownRow && copies.size() <= Math.min(FEW, count / FEW)) {
                copies.subList(1, copies.size()).forEach(repeats::set);
            }
        });
        return repeats;
    }
}
