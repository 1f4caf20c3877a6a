package org.mimax.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;

/**
 * Rows that may be in time order, given as their principal components with the largest first. A row of zeros is absent. A series
 * can look like rows that are sorted by their class, so each constant asks for as much evidence as the other knowledge leaves necessary.
 */
public enum Series {
    /** Nothing is known. */
    POSSIBLE(3, -4, 20),
    /** The rows have dates. */
    LIKELY(2, -12, -12),
    /** The user says so, or a drift has shown it. */
    CERTAIN(0, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);

    /** So many rows and components show whether neighbours are alike. */
    public static final int ROWS_TO_TELL = 500;

    private static final int COMPONENTS = 8;

    /** A smooth series is whitened again while its neighbours have a higher correlation than this. */
    private static final double STILL_SMOOTH = 0.5;

    private static final int MOST_PASSES = 3;
    private static final int TIME_SCALES = 4;

    /** The log Bayes factor that shows that a view's means move at all. */
    private static final double MOVES = 8;

    /** A series that does not drift is shuffled in runs of so many rows, if it has ten of them. */
    private static final int RUN = 8;

    private static final int LEAST_FOR_RUNS = 10 * RUN;

    /** By how many standard errors the turning points must be too few. */
    private final double errors;

    /** The log Bayes factor that a {@link Drift} needs against steps. It is negative, since a few steps also fit a faint drift well. */
    private final double odds;

    /** The same if it may also have short time scales, which fit many small classes and outliers too. */
    private final double oddsIfShort;

    Series(double errors, double odds, double oddsIfShort) {
        this.oddsIfShort = oddsIfShort;
        this.errors = errors;
        this.odds = odds;
    }

    /**
     * Views without the likeness of neighbours.
     *
     * @param kept the rows that they have, since each regressor uses one up
     * @param run how many neighbours a rearrangement must still keep together
     */
    @SuppressWarnings("ArrayRecordComponent") // they are never compared
    public record Whitened(List<double[][]> views, int[] kept, int run) {}

    /** No more rows than are needed to tell: a random one of each stretch, since even spacing turns alternating classes into slow waves. */
    public static int[] spaced(int rows) {
        int count = Math.min(rows, ROWS_TO_TELL);
        SplittableRandom random = new SplittableRandom(0);
        return IntStream.range(0, count)
                .map(k -> random.nextInt((int) ((long) k * rows / count), (int) ((k + 1L) * rows / count)))
                .toArray();
    }

    private static int[] present(double[][] rows) {
        return IntStream.range(0, rows.length)
                .filter(i -> Dense.dot(rows[i], rows[i]) > 0)
                .toArray();
    }

    /** What is known after a look at some views, if two of them are serial. One alone leaves the plain test valid. */
    public Optional<Series> seenIn(List<double[][]> views) {
        if (drift(views)) {
            return Optional.of(CERTAIN);
        }
        return Optional.of(this)
                .filter(known -> views.stream()
                                .map(rows -> Arrays.copyOf(rows, Math.min(rows.length, ROWS_TO_TELL)))
                                .filter(rows -> present(rows).length > 2 && turnsSeldom(rows))
                                .count()
                        >= 2);
    }

    /**
     * Kendall's turning point test: of three independent values, the middle one is a peak or a trough two times in three. Rows that
     * are only sorted by their class pass, since a few jumps hardly change that share.
     */
    private boolean turnsSeldom(double[][] rows) {
        double[][] columns = Dense.transpose(Dense.pick(rows, present(rows)));
        // Sorted classes make only a few components smooth, so less other evidence will do if most are.
        double needed = Dense.mean(autocorrelations(columns)) > STILL_SMOOTH ? errors / 2 : errors;
        return turns(columns).stream().anyMatch(own -> own.deficit > needed * own.error);
    }

    /** Whether the means of two views wander, and not in steps that they share. */
    private boolean drift(List<double[][]> views) {
        List<List<Drift>> all = views.stream()
                .map(rows -> Dense.pick(rows, spaced(rows.length)))
                .filter(rows -> rows.length >= LEAST_FOR_RUNS && present(rows).length > 2)
                .map(rows -> IntStream.range(0, Math.min(rows[0].length, COMPONENTS))
                        .mapToObj(j -> new Drift(Stream.of(rows)
                                .mapToDouble(row -> Dense.dot(row, row) > 0 ? row[j] : Double.NaN)
                                .toArray()))
                        .toList())
                .toList();
        return wander(all, 1, odds) || wander(all, TIME_SCALES, oddsIfShort);
    }

    private static boolean wander(List<List<Drift>> views, int scales, double odds) {
        List<List<Drift>> moving = views.stream()
                .filter(columns -> Drift.againstConstant(columns, scales) > MOVES)
                .toList();
        return moving.size() >= 2
                && Drift.againstSteps(moving.stream().flatMap(List::stream).toList(), scales) > odds;
    }

    /** How far the share of turning points lies below two thirds, and its standard error. */
    private record Turns(double deficit, double error) {
        /** The AR(1) coefficient ρ at a standard error fewer turns. A Gaussian series has the share arccos((ρ − 1)/2)/π. */
        double coefficient() {
            return 1 + 2 * Math.cos(Math.PI * (2.0 / 3 - deficit - error));
        }
    }

    /** Those of the first component, of the first two, and so on. */
    private static List<Turns> turns(double[][] columns) {
        List<Turns> all = new ArrayList<>();
        double deficit = 0;
        int count = 0;
        for (double[] x : Arrays.copyOf(columns, Math.min(columns.length, COMPONENTS))) {
            for (int i = 1; i + 1 < x.length; i++) {
                double turn = Math.signum(x[i] - x[i - 1]) * Math.signum(x[i] - x[i + 1]);
                deficit += turn == 0 ? 0 : turn > 0 ? -1.0 / 3 : 2.0 / 3;
                count++;
            }
            all.add(new Turns(deficit / Math.max(1, count), Math.sqrt(8.0 / 45 / Math.max(1, count))));
        }
        return all;
    }

    /**
     * Each view less what its past predicts, and then less the effects of some covariates, which are filtered alike (Cochrane and Orcutt,
     * 1949). A series that is short or drifts can only be shifted as a whole.
     */
    public Whitened whitened(List<double[][]> views, List<double[]> covariates) {
        boolean drifts = drift(views);
        boolean shifted = views.get(0).length < LEAST_FOR_RUNS || drifts;
        BitSet spent = new BitSet();
        List<double[][]> all = views.stream()
                .map(rows -> whitened(rows, covariates, drifts, shifted, spent))
                .toList();
        int[] kept =
                IntStream.range(0, all.get(0).length).filter(i -> !spent.get(i)).toArray();
        return new Whitened(
                all.stream().map(rows -> Dense.pick(rows, kept)).toList(), kept, shifted ? Integer.MAX_VALUE : RUN);
    }

    private static double[][] whitened(
            double[][] rows, List<double[]> covariates, boolean drifts, boolean shifted, BitSet spent) {
        int[] present = present(rows);
        double[][] all = Each.row(rows, double[]::clone);
        if (present.length == 0) {
            return all;
        }
        double[][] columns = Dense.transpose(Dense.pick(rows, present));
        double[][] others = covariates.stream()
                .map(own -> Dense.centred(Dense.pick(own, present)))
                .toArray(double[][]::new);
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            // All components get one filter: those of a wide series are waves, which separate ones would keep.
            // In runs the turning points cap it, so that the steps between sorted classes stay.
            double rho = Math.min(
                    Arrays.stream(autocorrelations(columns)).reduce(0, Math::max),
                    shifted
                            ? 1
                            : turns(columns).stream()
                                    .mapToDouble(Turns::coefficient)
                                    .reduce(0, Math::max));
            if (pass == 0 || rho > STILL_SMOOTH) {
                UnaryOperator<double[]> filter =
                        drifts && pass == 0 ? smoothing(columns[0]) : x -> innovations(x, rho, 1);
                columns = Each.row(columns, filter);
                others = Each.row(others, filter);
            }
        }
        // Without its trend, a shifted series joins two ends that are alike.
        Stream<double[]> trend = IntStream.range(0, shifted ? 2 : 1)
                .mapToObj(power -> IntStream.range(0, present.length)
                        .mapToDouble(i -> Math.pow(i, power))
                        .toArray());
        double[][] whitened = Dense.transpose(columns);
        RecursiveResiduals.inPlace(
                        whitened, Stream.concat(trend, Stream.of(others)).toArray(double[][]::new))
                .stream()
                .forEach(k -> spent.set(present[k]));
        IntStream.range(0, present.length).forEach(k -> all[present[k]] = whitened[k]);
        return all;
    }

    /** From the squared steps, which unlike the usual estimate comes close to 1 for a short random walk. */
    private static double[] autocorrelations(double[][] columns) {
        return Arrays.stream(columns)
                .limit(COMPONENTS)
                .mapToDouble(x -> 1 - squaredErrors(x, 1) / (2 * Dense.dot(x, x) + Double.MIN_NORMAL))
                .toArray();
    }

    /** The exponential smoothing that predicts a column best, which whitens a random walk under noise. */
    private static UnaryOperator<double[]> smoothing(double[] column) {
        double[] gains =
                IntStream.range(0, 20).mapToDouble(k -> Math.pow(0.8, k)).toArray();
        double best = gains[Dense.largest(Each.value(gains, gain -> -squaredErrors(column, gain)))];
        return x -> innovations(x, 1, best);
    }

    private static double squaredErrors(double[] x, double gain) {
        double[] errors = innovations(x, 1, gain);
        return Dense.dot(errors, errors);
    }

    /** Each value less ρ times a moving mean of those before it. The first row has none, and gets the mean of the others. */
    private static double[] innovations(double[] x, double rho, double gain) {
        double[] left = new double[x.length];
        double level = 0;
        for (int i = 1; i < x.length; i++) {
            level += Math.max(gain, 1.0 / i) * (x[i - 1] - level);
            left[i] = x[i] - rho * level;
        }
        left[0] = Arrays.stream(left).skip(1).average().orElse(0);
        return left;
    }
}
