package org.mimax.theory.landscape;

import java.util.List;
import org.mimax.api.CurvePoint;
import org.mimax.api.OrderParameters;
import org.mimax.theory.potential.Potential;

/** The potentials of all pairs of branches, and all of their local maxima. */
public final class Landscape {
    private final List<Potential> potentials;
    private final List<LocalMaximum> maxima;

    public Landscape(List<Potential> potentials) {
        this.potentials = List.copyOf(potentials);
        maxima = potentials.stream()
                .flatMap(potential -> potential.maxima().stream().map(line -> new LocalMaximum(potential, line)))
                .toList();
    }

    public List<LocalMaximum> maxima() {
        return maxima;
    }

    public List<LocalMaximum> maximaAt(double alpha) {
        return maxima.stream().filter(maximum -> maximum.existsAt(alpha)).toList();
    }

    public List<List<CurvePoint>> saddles(double from, double to) {
        return potentials.stream()
                .flatMap(potential -> potential.saddles(from, to).stream())
                .toList();
    }

    public double potential(double alpha, OrderParameters first, OrderParameters second) {
        return potentials.stream()
                .flatMap(potential -> potential.at(alpha, first, second).stream())
                .filter(Double::isFinite)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("in this regime the networks have no state of finite"
                        + " entropy with (" + first + ") and (" + second
                        + "): a perceptron has p = 0, a large committee"
                        + " q = 0 per input and p = 1 - q per weight, an exact committee q = 0 or else p >= 0"
                        + " and p + q >= 0.1, a known view q = 1, and the first network in"
                        + " geometric-mean takes OrderParameters.rescaled(u)"));
    }
}
