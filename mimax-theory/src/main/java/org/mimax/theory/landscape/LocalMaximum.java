package org.mimax.theory.landscape;

import java.util.List;
import org.mimax.api.Asymptote;
import org.mimax.api.Phase;
import org.mimax.api.View;
import org.mimax.api.internal.Text;
import org.mimax.numerics.MaximumLine;
import org.mimax.theory.potential.Potential;
import org.mimax.theory.potential.SolvedPoint;
import org.mimax.theory.potential.SolvedState;

/** One local maximum of a potential, from its birth to its death. */
public final class LocalMaximum {
    private final Potential potential;
    private final MaximumLine line;
    private final List<Phase> phases;

    LocalMaximum(Potential potential, MaximumLine line) {
        this.potential = potential;
        this.line = line;
        double midlife = line.birth() + Math.min((line.death() - line.birth()) / 2, line.birth() + 1);
        phases = potential.phases(line.at(midlife));
    }

    public double birth() {
        return line.birth();
    }

    public double death() {
        return line.death();
    }

    public double solvedUpTo() {
        return line.solvedUpTo();
    }

    boolean existsAt(double alpha) {
        return birth() <= alpha && alpha < death();
    }

    public SolvedPoint at(double alpha) {
        return potential.point(line.at(alpha), phases);
    }

    /** One network's state alone, which costs no potential. */
    public SolvedState state(View view, double alpha) {
        return potential.state(line.at(alpha), phases, view);
    }

    /** The law of an error at large α, for a maximum that never dies. */
    public Asymptote asymptote(View view) {
        return PowerLaw.of(
                potential.term(view), alpha -> Potential.coordinate(line.at(alpha), view), line, potential.problem());
    }

    @Override
    public String toString() {
        return Text.phases(phases) + " from alpha = " + birth() + " to " + death();
    }
}
