package org.mimax.theory;

import java.util.List;
import org.mimax.api.CurvePoint;
import org.mimax.api.OrderParameters;

/** The free energies of all pairs of branches, and all of their local maxima. */
final class Landscape {
    private final List<FreeEnergy> energies;
    private final List<LocalMaximum> maxima;

    Landscape(List<FreeEnergy> energies) {
        this.energies = List.copyOf(energies);
        maxima = energies.stream().flatMap(energy -> energy.maxima().stream()).toList();
    }

    List<LocalMaximum> maxima() {
        return maxima;
    }

    List<LocalMaximum> maximaAt(double alpha) {
        return maxima.stream().filter(maximum -> maximum.existsAt(alpha)).toList();
    }

    List<List<CurvePoint>> saddles(double from, double to) {
        return energies.stream()
                .flatMap(energy -> energy.saddles(from, to).stream())
                .toList();
    }

    double potential(double alpha, OrderParameters first, OrderParameters second) {
        return energies.stream()
                .flatMap(energy -> energy.potential(alpha, first, second).stream())
                .filter(Double::isFinite)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("in this regime the networks have no state of finite"
                        + " entropy with (" + first + ") and (" + second
                        + "): a perceptron has p = 0, a large committee"
                        + " q = 0 per input and p = 1 - q per weight, a known view q = 1, and the first network in"
                        + " geometric-mean takes OrderParameters.rescaled(u)"));
    }
}
