package org.mimax.theory.landscape;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.mimax.api.Transition;
import org.mimax.api.View;
import org.mimax.api.internal.Text;
import org.mimax.theory.potential.SolvedPoint;

/** A transition from one maximum to the next. */
record PhaseTransition(SolvedPoint before, SolvedPoint after, OptionalDouble spinodalAlpha) implements Transition {
    /** Errors closer than this belong to one state, reached by two calculations. */
    static final double SAME_ERROR = 1e-9;

    static PhaseTransition between(LocalMaximum previous, Route.Leg next) {
        SolvedPoint before = previous.at(next.from());
        SolvedPoint after = next.maximum().at(next.from());
        boolean continuous = Math.abs(next.maximum().birth() / next.from() - 1) <= Route.SAME_ALPHA
                && Arrays.stream(View.values())
                        .allMatch(view -> Math.abs(before.network(view).error()
                                        - after.network(view).error())
                                < SAME_ERROR);
        return new PhaseTransition(
                before,
                after,
                continuous
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(next.maximum().birth()));
    }

    @Override
    public double alpha() {
        return after.alpha();
    }

    @Override
    public boolean isContinuous() {
        return spinodalAlpha.isEmpty();
    }

    @Override
    public String toString() {
        String where = " at " + Text.alpha(after.source().problem().regime(), alpha());
        String phases = " to (" + Text.phases(after.phases()) + ")";
        return isContinuous()
                ? "continuous onset" + where + phases
                : "jump" + where + phases + ", errors " + step(View.FIRST) + " and " + step(View.SECOND) + ", spinodal "
                        + Text.brief(spinodalAlpha.getAsDouble());
    }

    private String step(View view) {
        return Text.six(before.network(view).error()) + " -> "
                + Text.six(after.network(view).error());
    }
}
