package org.mimax.cli.options;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.mimax.fit.io.NumberList;

/** A file of eigenvalues. */
final class SpectrumFile {
    private static final int MOST = 1_000_000;

    /** A negative eigenvalue within this share of the largest is the rounding of 0, even in single precision. */
    private static final double ROUNDING = 1e-6;

    private SpectrumFile() {}

    static double[] read(Path file) {
        List<NumberList.Entry> entries;
        try {
            entries = NumberList.read(file, MOST);
        } catch (IOException | UncheckedIOException e) {
            throw new IllegalArgumentException("cannot read " + file + ": " + e.getMessage(), e);
        }
        double largest =
                entries.stream().mapToDouble(NumberList.Entry::value).max().orElseThrow();
        entries.stream()
                .filter(entry -> entry.value() < -ROUNDING * Math.max(0, largest))
                .findFirst()
                .ifPresent(entry -> {
                    throw new IllegalArgumentException(file + ", line " + entry.line() + ": the eigenvalue "
                            + entry.value() + " is negative, and too large for rounding");
                });
        return entries.stream().mapToDouble(entry -> Math.max(0, entry.value())).toArray();
    }
}
