package org.mimax.simulation.experiments;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.mimax.api.View;
import org.mimax.api.internal.Range;
import org.mimax.simulation.Fit.Status;
import org.mimax.simulation.teachers.TeacherEnsemble;

/** The result of a trial, and its line in a trials file. */
public record TrialRow(
        double alpha,
        TrialKey key,
        OfView first,
        OfView second,
        double effectiveClasses,
        OptionalDouble logZ,
        Status status,
        int iterations,
        double seconds) {
    static final String COLUMNS =
            "alpha,pairs,trial,error1,error2,overlap1,overlap2,effective_classes,log_z,theory1,theory2,status,iterations,seconds";

    private static final List<String> NAMES = List.of(COLUMNS.split(",", -1));

    /** A spreadsheet keeps about nine digits, and unlike processors differ in the last few of all. */
    private static final double ROUNDING = 1e-7;

    /** The theory is NaN where none applies. It is kept, so that merging needs nothing but the files. */
    public record OfView(double error, double overlap, double theory) {}

    public OfView of(View view) {
        return view == View.FIRST ? first : second;
    }

    /** The columns from error1 to theory2. An empty cell is NaN. */
    private double[] results() {
        return new double[] {
            first.error,
            second.error,
            first.overlap,
            second.overlap,
            effectiveClasses,
            logZ.orElse(Double.NaN),
            first.theory,
            second.theory
        };
    }

    String line() {
        StringBuilder line = new StringBuilder(alpha + "," + key.pairs() + "," + key.index() + ",");
        Arrays.stream(results()).forEach(value -> line.append(Double.isNaN(value) ? "," : value + ","));
        return line + status.name().toLowerCase(Locale.ROOT) + "," + iterations + "," + seconds + "\n";
    }

    boolean agreesWith(TrialRow other) {
        double[] own = results();
        double[] others = other.results();
        return status == other.status
                && iterations == other.iterations
                && IntStream.range(0, own.length).allMatch(i -> agree(own[i], others[i]));
    }

    private static boolean agree(double a, double b) {
        return Double.isNaN(a) ? Double.isNaN(b) : Math.abs(a - b) <= ROUNDING * Math.max(1, Math.abs(a));
    }

    /** Throws an IllegalArgumentException for a line that no trial with such teachers can give. */
    static TrialRow parse(String line, TeacherEnsemble teachers) {
        String[] cells = line.replace(" ", "").split(",", -1);
        if (cells.length != NAMES.size()) {
            throw new IllegalArgumentException("it has " + cells.length + " cells, and not " + NAMES.size());
        }
        TrialKey key = new TrialKey(count(cells, 1), count(cells, 2));
        double alpha = (double) key.pairs() / teachers.first().inputs();
        number(cells, 0, alpha, alpha);
        int classes = teachers.classes().count();
        double worst = teachers.hasUnnamedClasses() ? teachers.classes().chance() : 1;
        IntFunction<OfView> view = v -> new OfView(
                number(cells, 3 + v, 0, worst),
                number(cells, 5 + v, -1, 1),
                cells[9 + v].isEmpty() ? Double.NaN : number(cells, 9 + v, 0, 1));
        OptionalDouble logZ =
                cells[8].isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(number(cells, 8, -1e30, 0));
        Status status = Arrays.stream(Status.values())
                .filter(known -> known.name().equalsIgnoreCase(cells[11]))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("its status is none that mimax writes"));
        double effective = number(cells, 7, 1, classes);
        double seconds = number(cells, 13, 0, 1e30);
        return new TrialRow(
                alpha, key, view.apply(0), view.apply(1), effective, logZ, status, count(cells, 12), seconds);
    }

    private static double number(String[] cells, int column, double least, double most) {
        double value = new BigDecimal(cells[column]).doubleValue();
        return agree(least, value) || agree(most, value)
                ? value
                : Range.of(NAMES.get(column), least, most).check(value);
    }

    private static int count(String[] cells, int column) {
        return Range.of(NAMES.get(column), 0, 1e9).check(Integer.parseInt(cells[column]));
    }
}
