package org.mimax.theory.student;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.numerics.Arc;
import org.mimax.numerics.Roots;

/** A line of solutions under the coarse rule, from the greatest α down. It gives the guess for a solution at any α. */
final class TracedBranch {
    /** How closely the edge of stability is found, relative to its place among the nodes. */
    private static final double EDGE = 3e-9;

    /** A margin of this size is certain under the coarse rule. */
    private static final double DOUBTFUL = 0.15;

    private final Equations equations;
    final List<Arc.Node> nodes;
    final List<State> states;

    /** The node of the least α. Those after it belong to a part that bends back, and is never the answer. */
    final int lowest;

    TracedBranch(Equations equations, List<Arc.Node> nodes) {
        this.equations = equations;
        this.nodes = nodes;
        states = nodes.stream().map(node -> equations.coarse().state(node.x)).toList();
        lowest = Dense.largest(states.stream().mapToDouble(own -> -own.alpha()).toArray());
    }

    State last() {
        return states.get(states.size() - 1);
    }

    /** The first node that is at or below an α, or else the lowest. */
    int below(double alpha) {
        return IntStream.range(1, lowest)
                .filter(k -> states.get(k).alpha() <= alpha)
                .findFirst()
                .orElse(lowest);
    }

    /** Whether the nodes on both sides of an α are past the fold. */
    boolean isFoldedAt(double alpha) {
        return states.get(below(alpha)).isFolded()
                && states.get(Math.max(0, below(alpha) - 1)).isFolded();
    }

    private Arc.Node guess(double alpha) {
        int low = below(alpha);
        int high = Math.max(0, low - 1);
        double span = Math.log(states.get(low).alpha() / states.get(high).alpha());
        double share = span < 0 ? Math.log(alpha / states.get(high).alpha()) / span : 0;
        Arc.Node between = nodes.get(high).towards(nodes.get(low), Math.min(1, share));
        between.x[between.x.length - 1] = Math.log(alpha);
        return between;
    }

    State at(double alpha) {
        return equations.refined(guess(alpha), equations.alongAlpha(1));
    }

    /** The solution across the line from a point between two nodes, which unlike one at a given α exists at a bend too. */
    State across(double place) {
        return across(place, equations::refined);
    }

    private State across(double place, BiFunction<Arc.Node, double[], State> solver) {
        int node = Math.max(0, Math.min((int) place, nodes.size() - 2));
        double[] chord = nodes.get(node + 1).x.clone();
        Dense.add(chord, -1, nodes.get(node).x);
        return solver.apply(nodes.get(node).towards(nodes.get(node + 1), place - node), chord);
    }

    /** The coarse rule may get the sign of a small margin wrong, and misses the rare pairs that a cold student is most sensitive to. */
    boolean isStable(int node) {
        State rough = states.get(node);
        if (equations.problem.isCold()) {
            return across(node).isStable();
        }
        return (Math.abs(rough.margin()) < DOUBTFUL ? across(node, equations::nearlyRefined) : rough).isStable();
    }

    /** For each change of stability, the state just on its stable side. */
    List<State> edges() {
        List<Boolean> stable =
                IntStream.rangeClosed(0, lowest).mapToObj(this::isStable).toList();
        return IntStream.range(0, lowest)
                .filter(k -> !stable.get(k).equals(stable.get(k + 1)))
                .mapToObj(k -> edge(k, stable.get(k) ? 1 : -1))
                .toList();
    }

    /** The costliest rules start from where the others put the edge. */
    private State edge(int node, int stableSide) {
        Margin rough = new Margin(equations::nearlyRefined, stableSide);
        Margin fine = new Margin(equations::refined, stableSide);
        double place = rough.root(node + 0.5, 0.5, 1.5).orElse(node + 0.5);
        State exact = fine.state(fine.root(place, 1e-4, 3e-3, 0.05, 0.5, 1)
                .orElseThrow(() -> new IllegalStateException("the edge of stability was not found near alpha = "
                        + fine.state(place).alpha())));
        return DoubleStream.concat(
                        DoubleStream.of(0), DoubleStream.iterate(1e-7, shift -> shift < 0.5, shift -> 4 * shift))
                .mapToObj(shift -> at(exact.alpha() * (1 + stableSide * shift)))
                .filter(State::isStable)
                .findFirst()
                .orElse(exact);
    }

    /** The margin of stability along the branch. Each place is solved once. */
    private final class Margin {
        private final BiFunction<Arc.Node, double[], State> solver;
        private final Map<Double, State> known = new HashMap<>();

        /** The direction among the nodes in which it falls. */
        private final int falling;

        Margin(BiFunction<Arc.Node, double[], State> solver, int falling) {
            this.solver = solver;
            this.falling = falling;
        }

        State state(double place) {
            return known.computeIfAbsent(place, own -> across(own, solver));
        }

        /** One that is 0 within the solver's accuracy ends the search. */
        private double at(double place) {
            double margin = state(place).margin();
            return Math.abs(margin) < State.MARGINAL / 2 ? 0 : margin > -1 ? margin : -1;
        }

        /** The place at which it is 0, within the least of some distances from a given place. */
        OptionalDouble root(double near, double... distances) {
            return at(near) == 0
                    ? OptionalDouble.of(near)
                    : DoubleStream.of(distances)
                            .map(distance -> near + falling * Math.signum(at(near)) * distance)
                            .filter(far -> at(near) * at(far) <= 0)
                            .map(far -> Roots.between(this::at, Math.min(near, far), Math.max(near, far), EDGE))
                            .findFirst();
        }
    }
}
