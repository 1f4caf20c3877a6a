package org.mimax.theory.curve;

import java.io.IOException;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.mimax.api.CurvePoint;
import org.mimax.api.Transition;
import org.mimax.api.Transitions;
import org.mimax.api.internal.Csv;

/** The transitions of a curve. */
final class TransitionList extends AbstractList<Transition> implements Transitions, RandomAccess {
    private final List<Transition> transitions;

    TransitionList(List<Transition> transitions) {
        this.transitions = transitions;
    }

    static String order(boolean continuous) {
        return continuous ? "continuous" : "discontinuous";
    }

    @Override
    public Transition get(int index) {
        return transitions.get(index);
    }

    @Override
    public int size() {
        return transitions.size();
    }

    @Override
    public void writeCsv(Appendable out) throws IOException {
        out.append("order,alpha,spinodal_alpha,error1_before,error2_before,error1_after,error2_after,"
                + "phase1_after,phase2_after,algorithmic_alpha\n");
        for (Transition transition : transitions) {
            CurvePoint before = transition.before();
            CurvePoint after = transition.after();
            Csv.row(
                    out,
                    order(transition.isContinuous()),
                    transition.alpha(),
                    transition.isContinuous() ? "" : transition.spinodalAlpha().orElseThrow(),
                    Csv.cell(before.first().error()),
                    Csv.cell(before.second().error()),
                    Csv.cell(after.first().error()),
                    Csv.cell(after.second().error()),
                    Csv.text(after.first().phase().name()),
                    Csv.text(after.second().phase().name()),
                    transition.algorithmicAlpha());
        }
    }
}
