package org.mimax.examples;

import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;

import org.mimax.api.Architecture;
import org.mimax.api.LearningCurve;
import org.mimax.api.View;

/** How do I add an architecture of my own? Defines the tree committee, and asks the usual questions of it. */
public final class TreeCommittee {
    /**
     * Many hidden units, each on its own share of the N inputs. The signs of two units with overlap q have the
     * correlation (2/π) arcsin q, and so have the sums of many. The weights lie on spheres, as a perceptron's do.
     */
    public static final Architecture TREE = Architecture.of("tree", q -> q.arcsine(), q -> q.entropy());

    private TreeCommittee() {}

    /**
     * Runs the example.
     *
     * @param args none
     */
    public static void main(String... args) {
        LearningCurve curve = networks(TREE, TREE).scaling(perInput(1)).curve();
        System.out.println(curve.sample(0, 20, 5));
        System.out.println(curve.transitions());
        System.out.println(curve.asymptote(View.FIRST));
        System.out.println(
                "5% error at alpha = " + curve.alphaFor(View.FIRST, 0.05).orElseThrow());
    }
}
