package org.mimax.theory;

import java.util.List;
import org.mimax.api.Asymptote;
import org.mimax.api.Phase;
import org.mimax.api.View;
import org.mimax.numerics.MaximumLine;

/** One local maximum of a free energy, from its birth to its death. */
final class LocalMaximum {
    private final FreeEnergy energy;
    private final MaximumLine line;
    private final List<Phase> phases;

    LocalMaximum(FreeEnergy energy, MaximumLine line) {
        this.energy = energy;
        this.line = line;
        double midlife = line.birth() + Math.min((line.death() - line.birth()) / 2, line.birth() + 1);
        phases = energy.phases(line.at(midlife));
    }

    double birth() {
        return line.birth();
    }

    double death() {
        return line.death();
    }

    double solvedUpTo() {
        return line.solvedUpTo();
    }

    boolean existsAt(double alpha) {
        return birth() <= alpha && alpha < death();
    }

    Point at(double alpha) {
        return energy.point(line.at(alpha), phases);
    }

    /** One network's state alone, which costs no potential. */
    State state(View view, double alpha) {
        return Point.state(energy, phases, line.at(alpha), view);
    }

    /** The law of an error at large α, for a maximum that never dies. */
    Asymptote asymptote(View view) {
        return PowerLaw.of(energy.axis(view), alpha -> Point.coordinate(line.at(alpha), view), line, energy.regime());
    }

    @Override
    public String toString() {
        return Text.phases(phases) + " from alpha = " + birth() + " to " + death();
    }
}
