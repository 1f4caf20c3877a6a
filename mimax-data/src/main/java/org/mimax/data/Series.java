package org.mimax.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;

/**
 * Rows that may be in time order, given as their principal components with the largest first. A row of zeros is absent. A slow drift
 * looks much like rows that are sorted by their class, so each constant asks for as much evidence as the other knowledge leaves necessary.
 */
public enum Series {
    /** Nothing is known, so a drift must be stronger than sorted classes make it. */
    POSSIBLE(3, 2),
    /** The rows have dates. */
    LIKELY(2, 1.3),
    /** The user says so. */
    CERTAIN(0, 0);

    /** So many rows and components show whether neighbours are alike. */
    public static final int ROWS_TO_TELL = 500;

    private static final int COMPONENTS = 8;

    /** A smooth series is whitened again while its neighbours have a higher correlation than this. */
    private static final double STILL_SMOOTH = 0.5;

    private static final int MOST_PASSES = 3;

    /** A series drifts if rows that are this fraction of it apart differ by a given factor more than rows that are four times closer. */
    private static final int LAGS = 16;

    /** A series that does not drift is shuffled in runs of so many rows, if it has ten of them. */
    private static final int RUN = 8;

    private static final int LEAST_FOR_RUNS = 10 * RUN;

    /** By how many standard errors the turning points must be too few, and by which factor distant rows must differ more. */
    private final double errors;

    private final double drift;

    Series(double errors, double drift) {
        this.errors = errors;
        this.drift = drift;
    }

    private static int[] present(double[][] rows) {
        return IntStream.range(0, rows.length)
                .filter(i -> Dense.dot(rows[i], rows[i]) > 0)
                .toArray();
    }

    /** Whether two of some views are serial. One alone leaves the plain test valid. */
    public boolean areSerial(List<double[][]> views) {
        return views.stream()
                        .map(rows -> Arrays.copyOf(rows, Math.min(rows.length, ROWS_TO_TELL)))
                        .filter(rows -> present(rows).length > 2 && isSerial(rows))
                        .count()
                >= 2;
    }

    /**
     * Whether neighbours are alike, by Kendall's turning point test: of three independent values, the middle one is a peak or a
     * trough two times in three. Rows that are only sorted by their class pass, since a few jumps hardly change that share.
     */
    private boolean isSerial(double[][] rows) {
        double[][] columns = Dense.transpose(Dense.pick(rows, present(rows)));
        double needed = isSmooth(columns) ? errors / 2 : errors;
        return turns(columns).stream().anyMatch(own -> own.deficit > needed * own.error) || drifts(rows);
    }

    /** Whether most components are smooth, so that less other evidence will do. Sorted classes make only a few of them so. */
    private static boolean isSmooth(double[][] columns) {
        return Arrays.stream(columns)
                        .limit(COMPONENTS)
                        .mapToDouble(Series::autocorrelation)
                        .average()
                        .orElse(0)
                > STILL_SMOOTH;
    }

    /**
     * Whether rows keep moving apart with the time between them, as in a random walk under noise. The lower quartile of their distances
     * passes over the steps between classes.
     */
    private boolean drifts(double[][] rows) {
        double[][] own =
                Each.row(Dense.pick(rows, present(rows)), row -> Arrays.copyOf(row, Math.min(row.length, COMPONENTS)));
        int lag = Math.min(own.length, ROWS_TO_TELL) / LAGS;
        if (own.length < LEAST_FOR_RUNS) {
            return false;
        }
        double needed = isSmooth(Dense.transpose(own)) ? Math.min(drift, LIKELY.drift) : drift;
        double[] far = distances(own, lag);
        // Classes that take turns make the rows alike at one lag, but not at the next too.
        return Stream.of(distances(own, lag / 4), distances(own, lag / 4 + 1))
                .allMatch(near -> far[far.length / 4] > needed * near[near.length / 4]
                        && Dense.mean(far) > needed * Dense.mean(near));
    }

    /** The squared distances of rows that are so far apart, in rising order. */
    private static double[] distances(double[][] rows, int lag) {
        return IntStream.range(lag, rows.length)
                .mapToDouble(i -> {
                    double[] step = rows[i].clone();
                    Dense.add(step, -1, rows[i - lag]);
                    return Dense.dot(step, step);
                })
                .sorted()
                .toArray();
    }

    private boolean needShifts(List<double[][]> views) {
        return views.get(0).length < LEAST_FOR_RUNS
                || views.stream().filter(this::drifts).count() >= 2;
    }

    /** How many neighbours a rearrangement of some views must keep together: a few, or all of them if the series is short or two views drift. */
    public int run(List<double[][]> views) {
        return needShifts(views) ? Integer.MAX_VALUE : RUN;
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

    /** Each view less its AR(1) term. Views that are only shifted also lose their trend, so that a shift joins two ends that are alike. */
    public List<double[][]> whitened(List<double[][]> views) {
        boolean shifted = needShifts(views);
        return views.stream().map(rows -> whitened(rows, shifted)).toList();
    }

    private static double[][] whitened(double[][] rows, boolean shifted) {
        int[] present = present(rows);
        double[][] all = Each.row(rows, double[]::clone);
        if (present.length == 0) {
            return all;
        }
        double[][] columns = Dense.transpose(Dense.pick(rows, present));
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            // All components get one coefficient: those of a wide series are waves, which separate ones would keep.
            // Without a drift the turning points cap it, so that the steps between sorted classes stay.
            double rho = Math.min(
                    Arrays.stream(columns)
                            .limit(COMPONENTS)
                            .mapToDouble(Series::autocorrelation)
                            .reduce(0, Math::max),
                    shifted
                            ? 1
                            : turns(columns).stream()
                                    .mapToDouble(Turns::coefficient)
                                    .reduce(0, Math::max));

            if (pass == 0 || rho > STILL_SMOOTH) {
                columns = Each.row(columns, x -> shifted ? detrended(innovations(x, rho)) : innovations(x, rho));
            }
        }
        double[][] whitened = Dense.transpose(columns);
        IntStream.range(0, present.length).forEach(k -> all[present[k]] = whitened[k]);
        return all;
    }

    /** From the squared steps, which unlike the usual estimate comes close to 1 for a short random walk. */
    private static double autocorrelation(double[] x) {
        double[] steps = innovations(x, 1);
        return 1 - Dense.dot(steps, steps) / (2 * Dense.dot(x, x) + Double.MIN_NORMAL);
    }

    /** The first row has none, and gets the mean of the others. */
    private static double[] innovations(double[] x, double rho) {
        double[] left = new double[x.length];
        Arrays.setAll(left, i -> i == 0 ? 0 : x[i] - rho * x[i - 1]);
        left[0] = Arrays.stream(left).skip(1).average().orElse(0);
        return left;
    }

    private static double[] detrended(double[] x) {

        double[] time = IntStream.range(0, x.length)
                .mapToDouble(i -> i - (x.length - 1) / 2.0)
                .toArray();
        double[] left = Dense.centred(x);
        Dense.add(left, -Dense.dot(left, time) / Math.max(1, Dense.dot(time, time)), time);
        return left;
    }
}
