package org.mimax.simulation;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.mimax.api.View;

/**
 * Two networks that a {@link Learner} found. Immutable. Whatever its {@link #status()}, both are finite and usable.
 *
 * <p>Negating both networks changes nothing that pairs can show, so the sign is a convention: the two outputs agree on
 * most of the fitted pairs, and the two scores of the first pair add up to a positive number.
 */
public final class Fit {
    /** How a fit ended. Later releases may add constants. */
    public enum Status {
        /** The learner settled on an answer. */
        CONVERGED("converged"),
        /** The views share nothing that the learner can tell from chance. */
        NO_SIGNAL("no signal"),
        /** The learner was still moving when its iterations ran out. */
        OUT_OF_ITERATIONS("out of iterations"),
        /** The iteration grew without bound, and was stopped. */
        DIVERGED("diverged"),
        /** Two independent runs of the sampler disagreed, or it never reached zero temperature. */
        NOT_EQUILIBRATED("not equilibrated"),
        /**
         * There were no more pairs than independent inputs in both views together, so any labelling would agree. The
         * networks are each view's first principal component.
         */
        TOO_FEW_PAIRS("too few pairs for the number of inputs");

        private final String words;

        Status(String words) {
            this.words = words;
        }

        @Override
        public String toString() {
            return words;
        }
    }

    /** A network for each view. */
    record Students(Network first, Network second) {
        Network get(View view) {
            return switch (view) {
                case FIRST -> first;
                case SECOND -> second;
            };
        }

        /** The same students under the sign convention. */
        Students oriented(PairedData data) {
            long[][] counts = counts(data);
            boolean agree = counts[0][0] + counts[1][1] >= counts[0][1] + counts[1][0];
            Network other = agree ? second : second.negated();
            double lead = IntStream.range(0, data.pairs())
                    .mapToDouble(i -> first.score(data.rows(View.FIRST)[i]) + other.score(data.rows(View.SECOND)[i]))
                    .filter(sum -> sum != 0)
                    .findFirst()
                    .orElse(1);
            return lead > 0 ? new Students(first, other) : new Students(first.negated(), other.negated());
        }

        /** How often each pair of outputs occurs. */
        long[][] counts(PairedData data) {
            long[][] counts = new long[2][2];
            for (int i = 0; i < data.pairs(); i++) {
                counts[(1 + first.output(data.rows(View.FIRST)[i])) / 2][
                        (1 + second.output(data.rows(View.SECOND)[i])) / 2]++;
            }
            return counts;
        }
    }

    private final Students students;
    private final List<Students> samples;
    private final Status status;
    private final OptionalDouble logZ;

    /** The first of the samples is the fit; a sampler has more, over which an experiment averages. */
    Fit(List<Students> samples, PairedData data, Status status, OptionalDouble logZ) {
        students = samples.get(0).oriented(data);
        this.samples = samples;
        this.status = status;
        this.logZ = logZ;
    }

    /** {@return the network of the first view} */
    public Network first() {
        return students.first();
    }

    /** {@return the network of the second view} */
    public Network second() {
        return students.second();
    }

    /**
     * Either network.
     *
     * @param view which one
     * @return its network
     */
    public Network network(View view) {
        return students.get(view);
    }

    /** {@return how the fit ended} */
    public Status status() {
        return status;
    }

    /** {@return whether the status is {@link Status#CONVERGED}} */
    public boolean converged() {
        return status == Status.CONVERGED;
    }

    /**
     * Eq. (1) for the two outputs. On the fitted pairs it is optimistic; on pairs that were held out it tells whether
     * the views really share a feature.
     *
     * @param data any pairs with the same inputs
     * @return the mutual information in nats, from 0 to ln 2
     */
    public double mutualInformation(PairedData data) {
        double[][] joint = Arrays.stream(students.counts(data))
                .map(row -> Arrays.stream(row)
                        .mapToDouble(count -> (double) count / data.pairs())
                        .toArray())
                .toArray(double[][]::new);
        return new JointOutputs(joint).information();
    }

    /** {@return the estimate of ln Z, eq. (3), in total; only the Gibbs learner has one} */
    public OptionalDouble logZ() {
        return logZ;
    }

    List<Students> samples() {
        return samples;
    }

    @Override
    public String toString() {
        return "fit (" + status + "): " + first() + ", " + second();
    }
}
