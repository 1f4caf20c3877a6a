package org.mimax.examples;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.mimax.api.View;
import org.mimax.simulation.SoftInformation;

/**
 * Can two multilayer networks discover stereo shift with no labels? This is Becker and Hinton's task, which the paper
 * cites. Each view is a strip of random bits beside a copy shifted left or right, and the views share the shift alone.
 * No linear method can find it. A view has only about 512 distinct inputs, so this shows that the feature is discovered,
 * not that it generalises to unseen strips.
 */
public final class StereoShift {
    private static final int BITS = 8;
    private static final int PAIRS = 4000;
    private static final int HIDDEN_UNITS = 24;
    private static final int STEPS = 500;

    /** About one start in five fails, and the mutual information alone shows which. */
    private static final int RESTARTS = 6;

    /** What one start reached: the information in nats, and the error against the shifts that it never saw. */
    record Result(double information, double error) {}

    private StereoShift() {}

    /**
     * Runs the example.
     *
     * @param args none
     */
    public static void main(String... args) {
        List<Result> results = IntStream.range(0, RESTARTS)
                .parallel()
                .mapToObj(StereoShift::train)
                .toList();
        results.forEach(result -> print("restart", result));
        print("chosen ", Collections.max(results, Comparator.comparingDouble(Result::information)));
    }

    private static void print(String label, Result result) {
        System.out.printf(
                Locale.ROOT,
                "%s: mutual information %.3f nats, error %.3f%n",
                label,
                result.information(),
                result.error());
    }

    static Result train(int restart) {
        Random data = new Random(0);
        int[] shifts = IntStream.generate(() -> data.nextBoolean() ? 1 : -1)
                .limit(PAIRS)
                .toArray();
        Random start = new Random(restart + 1L);
        TwoLayerNetwork first = new TwoLayerNetwork(strips(shifts, data), HIDDEN_UNITS, start);
        TwoLayerNetwork second = new TwoLayerNetwork(strips(shifts, data), HIDDEN_UNITS, start);
        for (int step = 0; step < STEPS; step++) {
            SoftInformation objective = SoftInformation.of(first.outputs(), second.outputs());
            first.ascend(objective.gradient(View.FIRST));
            second.ascend(objective.gradient(View.SECOND));
        }
        double information =
                SoftInformation.of(first.outputs(), second.outputs()).value();
        return new Result(information, (error(first.outputs(), shifts) + error(second.outputs(), shifts)) / 2);
    }

    /** One view, with a row for each input and a column for each pair. */
    private static double[][] strips(int[] shifts, Random random) {
        double[][] inputs = new double[2 * BITS][shifts.length];
        for (int pair = 0; pair < shifts.length; pair++) {
            for (int bit = 0; bit < BITS; bit++) {
                inputs[bit][pair] = random.nextBoolean() ? 1 : -1;
                inputs[BITS + Math.floorMod(bit + shifts[pair], BITS)][pair] = inputs[bit][pair];
            }
        }
        return inputs;
    }

    /** Eq. (7): which sign means "left" cannot be learnt. */
    private static double error(double[] outputs, int[] shifts) {
        double wrong = IntStream.range(0, shifts.length)
                .filter(i -> outputs[i] * shifts[i] < 0)
                .count();
        return Math.min(wrong, shifts.length - wrong) / shifts.length;
    }
}
