package org.mimax.simulation.learners;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.mimax.api.Estimator;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Range;
import org.mimax.data.Memory;
import org.mimax.simulation.Fit.Status;
import org.mimax.simulation.teachers.TeacherEnsemble;
import org.mimax.simulation.teachers.Units;
import org.mimax.simulation.views.PreparedViews;

/**
 * The Gibbs student of eq. (3). Agreement with the theory does not show that a run has equilibrated, so every fit makes
 * two independent runs and compares their ln Z.
 */
public record Gibbs(Optional<Effort> chosen) implements Algorithm {
    /** Equilibrated runs differ by less than this in ln Z; runs that are too short differ by several. */
    private static final double AGREEMENT = 1;

    /** How many students an experiment averages over. */
    private static final int SAMPLES = 200;

    public record Effort(int population, int sweeps) {
        public Effort {
            Range.of("population", 10, 1e7).check(population);
            Range.of("sweeps", 1, 1e6).check(sweeps);
        }
    }

    @Override
    public Outcome run(PreparedViews views, Settings settings) {
        double[][][] columns = {Dense.transpose(views.rows(0)), Dense.transpose(views.rows(1))};
        Effort effort = effort(Math.max(columns[0].length, columns[1].length));
        Annealing one = new Annealing(columns, effort, settings.random());
        Annealing two = new Annealing(columns, effort, settings.random());
        int limit = settings.iterations().orElse(Integer.MAX_VALUE);
        boolean cooledOne = one.coolTo(settings.noise(), limit);
        boolean cooledTwo = two.coolTo(settings.noise(), limit);
        int steps = Math.max(one.steps, two.steps);
        double gap = Math.abs(one.logZ - two.logZ);
        List<List<Units>> samples = IntStream.range(0, SAMPLES)
                .mapToObj(i -> (i % 2 == 0 ? one : two).sample())
                .toList();
        if (!(cooledOne && cooledTwo)) {
            Status status = steps == limit ? Status.OUT_OF_ITERATIONS : Status.NOT_EQUILIBRATED;
            return new Outcome(samples, status, steps, OptionalDouble.empty());
        }
        // Each run estimates Z itself without bias, so it is Z that is averaged.
        double logZ = Math.max(one.logZ, two.logZ) + StrictMath.log((1 + StrictMath.exp(-gap)) / 2);
        Status status = gap < AGREEMENT ? Status.CONVERGED : Status.NOT_EQUILIBRATED;
        return new Outcome(samples, status, steps, OptionalDouble.of(logZ));
    }

    /** The columns, two populations, and a third while one is resampled. */
    @Override
    public double bytes(double pairs, TeacherEnsemble kind) {
        double inputs = kind.inputs();
        int largest = Math.max(kind.first().inputs(), kind.second().inputs());
        double walkers = 3.0 * effort(largest).population();
        return Memory.ofMatrix(inputs, pairs)
                + Memory.ofMatrix(walkers, 2.0 * pairs + inputs + 20)
                + Memory.ofMatrix(2 * SAMPLES, inputs);
    }

    @Override
    public Theory theory(TeacherEnsemble teachers) {
        return Theory.of(teachers.setting().curve(), Estimator.GIBBS);
    }

    @Override
    public boolean fits(TeacherEnsemble teachers) {
        return teachers.hiddenUnits() == 1
                && teachers.classes().isBalancedBit()
                && teachers.labels() == 0
                && teachers.sides().stream().allMatch(side -> side.prior().isGaussian());
    }

    @Override
    public boolean dependsOnBasis() {
        return true;
    }

    private Effort effort(int inputs) {
        return chosen.orElse(
                inputs <= 10 ? new Effort(200, 10) : inputs <= 20 ? new Effort(500, 20) : new Effort(300, 80));
    }
}
