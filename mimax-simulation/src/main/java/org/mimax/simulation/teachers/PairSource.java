package org.mimax.simulation.teachers;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;

/** Draws the records of eq. (4) one by one. Each teacher reports a hidden class with the correlation √λ, so that any two agree with λ. */
final class PairSource {
    private final TeacherEnsemble kind;
    private final List<Teacher> teachers;
    private final UniformRandomProvider random;

    /** The hidden class of the last record, if it was drawn. */
    int label;

    PairSource(TeacherEnsemble kind, long seed, long sampleSeed) {
        this.kind = kind;
        teachers = IntStream.range(0, kind.views())
                .mapToObj(view -> kind.teacher(view, seed))
                .toList();
        random = Randomness.PAIRS.stream(seed, sampleSeed);
    }

    /** A row for each view. */
    double[][] next(boolean labelled) {
        Interruption.check();
        double[][] rows = new double[teachers.size()][];
        Arrays.setAll(rows, view -> Randomness.gaussians(random, teachers.get(view).deviations.length));
        if (kind.correlation() > 0) {
            return correlated(rows);
        }
        // Two views alone can do without the hidden class.
        boolean hidden = labelled || rows.length > 2;
        double lambda = hidden ? Math.sqrt(kind.lambda()) : kind.lambda();
        int first = teachers.get(0).white.classOf(rows[0]);
        label = hidden ? reported(first, lambda) : first;
        rows[0] = Dense.hadamard(rows[0], teachers.get(0).deviations);
        for (int view = 1; view < rows.length; view++) {
            Teacher teacher = teachers.get(view);
            int reported = reported(label, lambda);
            rows[view] = kind.side(view).known()
                    ? kind.classes().label(reported)
                    : Dense.hadamard(teacher.intoClass(rows[view], reported, random), teacher.deviations);
        }
        return rows;
    }

    /** Mixes the first teacher's field into the second's. */
    private double[][] correlated(double[][] rows) {
        double rho = kind.correlation();
        double[] direction = teachers.get(1).white.weights[0];
        double own = Dense.dot(direction, rows[1]);
        Dense.add(
                rows[1], rho * teachers.get(0).white.score(rows[0]) + (Math.sqrt(1 - rho * rho) - 1) * own, direction);
        Arrays.setAll(rows, view -> Dense.hadamard(rows[view], teachers.get(view).deviations));
        return rows;
    }

    private int reported(int given, double lambda) {
        if (kind.classes().isBalancedBit()) {
            return random.nextDouble() < (1 - lambda) / 2 ? 1 - given : given;
        }
        return random.nextDouble() < lambda ? given : kind.classes().draw(random);
    }
}
