package org.mimax.examples;

import static org.mimax.theory.Mimax.committee;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perWeight;

import java.util.Locale;
import org.mimax.api.PhaseDiagram;
import org.mimax.plot.Plots;

/** When do two committees specialise together, and when does the smaller go first? Draws their phase diagram. */
public final class CommitteePhases {
    private CommitteePhases() {}

    /**
     * Runs the example.
     *
     * @param args the figure's file; by default {@code phases.png}
     */
    public static void main(String... args) {
        PhaseDiagram diagram = networks(committee(), committee())
                .scaling(perWeight(1))
                .phaseDiagram(PhaseDiagram.Parameter.RATIO, 1, 4, 61);
        PhaseDiagram.Point triple = diagram.triplePoints().get(0);
        System.out.printf(
                Locale.ROOT, "triple point: W1/W2 = %.11g, alpha = %.11g%n", triple.parameter(), triple.alpha());
        System.out.println(Plots.phases(diagram).save(args.length == 0 ? "phases.png" : args[0]));
    }
}
