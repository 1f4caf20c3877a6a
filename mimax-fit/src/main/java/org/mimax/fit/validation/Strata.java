package org.mimax.fit.validation;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.table.Covariates;
import org.mimax.fit.table.Dataset;
import org.mimax.fit.table.Partition;

/** Which rows, or groups of rows, are exchangeable: those with the same views, the same levels, and numbers close together. */
public record Strata(Dataset data) {
    /** A stratum of more units is halved by the covariates that are numbers, in turns. */
    private static final int LARGEST_BLOCK = 16;

    /** Units that are exchangeable, as indices; and the rearrangements that this allows. */
    record Blocks(List<int[]> parts, int size) {
        int[] rearranged(IntFunction<int[]> ofSoMany) {
            int[] order = new int[size];
            for (int[] part : parts) {
                int[] own = ofSoMany.apply(part.length);
                IntStream.range(0, own.length).forEach(k -> order[part[k]] = part[own[k]]);
            }
            return order;
        }

        Supplier<int[]> shuffles(SplittableRandom random) {
            return () -> rearranged(count -> Dense.shuffled(count, random));
        }

        /** The number of shuffles, which may be infinite. */
        double arrangements() {
            return parts.stream()
                    .flatMapToDouble(
                            part -> IntStream.rangeClosed(1, part.length).asDoubleStream())
                    .reduce(1, (a, b) -> a * b);
        }
    }

    Blocks ofRows(int[] rows, IntFunction<Object> alsoAlike) {
        return of(Arrays.stream(rows).mapToObj(i -> new int[] {i}).toList(), alsoAlike);
    }

    /** Sorts units of rows into blocks that can be exchanged. Units of one block have the same value of the given function. */
    Blocks of(List<int[]> units, IntFunction<Object> alsoAlike) {
        List<double[]> numbers =
                covariates(false).map(column -> means(column, units)).toList();
        List<double[]> levels =
                covariates(true).map(column -> means(column, units)).toList();
        // A level that changes within a unit is no mark of that unit.
        List<int[]> parts = Partition.of(
                units.size(),
                u -> List.of(
                        alsoAlike.apply(u),
                        Arrays.stream(units.get(u))
                                .boxed()
                                .flatMap(i -> data.viewsOf(i).stream())
                                .collect(Collectors.toSet()),
                        IntStream.range(0, levels.size())
                                .filter(k -> levels.get(k)[u] == 1)
                                .boxed()
                                .toList()));
        return new Blocks(
                parts.stream().flatMap(part -> halved(part, numbers, 0)).toList(), units.size());
    }

    private Stream<double[]> covariates(boolean words) {
        Covariates all = data.covariates();
        return IntStream.range(0, all.columns().size())
                .filter(j -> all.features().get(j).category().isPresent() == words)
                .mapToObj(j -> all.columns().get(j).values());
    }

    private static double[] means(double[] column, List<int[]> units) {
        return units.stream()
                .mapToDouble(unit -> Dense.mean(Dense.pick(column, unit)))
                .toArray();
    }

    private static Stream<int[]> halved(int[] part, List<double[]> numbers, int turn) {
        if (numbers.isEmpty() || part.length <= LARGEST_BLOCK) {
            return Stream.of(part);
        }
        double[] by = numbers.get(turn % numbers.size());
        int[] sorted = Arrays.stream(part)
                .boxed()
                .sorted(Comparator.comparingDouble(u -> by[u]))
                .mapToInt(u -> u)
                .toArray();
        return Stream.of(
                        Arrays.copyOf(sorted, part.length / 2),
                        Arrays.copyOfRange(sorted, part.length / 2, part.length))
                .flatMap(half -> halved(Arrays.stream(half).sorted().toArray(), numbers, turn + 1));
    }
}
