package org.mimax.api.internal;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.mimax.api.Phase;
import org.mimax.api.ScalingRegime;

/** How values read in a {@code toString()}: ASCII, and the same in every locale. */
public final class Text {
    private Text() {}

    public static String six(double value) {
        return String.format(Locale.ROOT, "%.6g", value);
    }

    /** Six digits, without trailing zeros. */
    public static String brief(double value) {
        return six(value).replaceFirst("\\.0*(?=e|$)|(\\.\\d*[1-9])0+(?=e|$)", "$1");
    }

    public static String alpha(ScalingRegime regime, double alpha) {
        return "alpha = " + regime.alphaMeaning() + " = " + brief(alpha);
    }

    public static String phases(List<Phase> phases) {
        return phases.stream().map(Phase::name).collect(Collectors.joining(", "));
    }
}
