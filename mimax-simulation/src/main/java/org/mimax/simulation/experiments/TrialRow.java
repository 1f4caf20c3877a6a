package org.mimax.simulation.experiments;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mimax.api.View;
import org.mimax.simulation.learners.Ending;

/** The result of a trial, and its line in a trials file. */
public record TrialRow(
        double alpha,
        TrialKey key,
        OfView first,
        OfView second,
        double effectiveClasses,
        OptionalDouble logZ,
        Ending ending,
        int iterations,
        double seconds) {
    static final String COLUMNS =
            "alpha,pairs,trial,error1,error2,overlap1,overlap2,effective_classes,log_z,theory1,theory2,status,iterations,seconds";

    private static final int CELLS = 14;

    /** The theory is NaN where none applies. It is kept, so that merging needs nothing but the files. */
    public record OfView(double error, double overlap, double theory) {}

    public OfView of(View view) {
        return view == View.FIRST ? first : second;
    }

    String line() {
        return Stream.of(
                        alpha,
                        key.pairs(),
                        key.index(),
                        first.error(),
                        second.error(),
                        first.overlap(),
                        second.overlap(),
                        effectiveClasses,
                        logZ.orElse(Double.NaN),
                        first.theory(),
                        second.theory(),
                        ending.name().toLowerCase(Locale.ROOT),
                        iterations,
                        seconds)
                .map(cell -> cell.equals(Double.NaN) ? "" : cell.toString())
                .collect(Collectors.joining(",", "", "\n"));
    }

    /** Throws an IllegalArgumentException for what is no such line. */
    static TrialRow parse(String line) {
        String[] cells = line.split(",", -1);
        if (cells.length != CELLS) {
            throw new IllegalArgumentException("it has " + cells.length + " cells, and not " + CELLS);
        }
        IntToDoubleFunction number = i -> new BigDecimal(cells[i].strip()).doubleValue();
        IntToDoubleFunction optional = i -> cells[i].isBlank() ? Double.NaN : number.applyAsDouble(i);
        return new TrialRow(
                number.applyAsDouble(0),
                new TrialKey(Integer.parseInt(cells[1].strip()), Integer.parseInt(cells[2].strip())),
                new OfView(number.applyAsDouble(3), number.applyAsDouble(5), optional.applyAsDouble(9)),
                new OfView(number.applyAsDouble(4), number.applyAsDouble(6), optional.applyAsDouble(10)),
                number.applyAsDouble(7),
                cells[8].isBlank() ? OptionalDouble.empty() : OptionalDouble.of(number.applyAsDouble(8)),
                Ending.valueOf(cells[11].strip().toUpperCase(Locale.ROOT)),
                Integer.parseInt(cells[12].strip()),
                number.applyAsDouble(13));
    }
}
