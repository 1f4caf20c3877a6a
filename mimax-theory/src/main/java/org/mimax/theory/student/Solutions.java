package org.mimax.theory.student;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.View;
import org.mimax.api.internal.Dense;
import org.mimax.numerics.Arc;
import org.mimax.numerics.Roots;

/**
 * A student's replica-symmetric solution at every α. From the onset up it is the informed branch, with R &gt; 0. Below
 * that it is the uninformed one, with R = 0 and q &gt; 0, or else the trivial state with q = 0.
 */
public final class Solutions {
    /** Past a fold the integrals have a jump, and converge slowly. */
    public static final double UNSTABLE_ACCURACY = 1e-2;

    /** The informed branch is traced up to an error of about 10⁻⁴. */
    private static final double SURE = 3000;

    /** It is traced down to this signal, where α is within 10⁻¹⁰ or so of the onset. */
    private static final double FAINT = 1e-5;

    /** Where rounding ends a branch earlier, it still counts as having come to 0 below this. */
    private static final double NEARLY_GONE = 1e-3;

    /** The α at which a first solution is looked for, in units of the matched student's onset. */
    private static final double[] FIRST_TRIES = {8, 64, 512, 4096, 32768, 3, 2, 1.5, 0.25};

    public final StudentProblem problem;

    /** Where R = 0 turns unstable; 0 with true labels. Where the branch was lost before that, it is its least α. */
    public final double onset;

    /** Whether the informed branch was followed to its end. */
    public final boolean hasOnset;

    /** The α at which the informed branch turns stable or unstable, in order. */
    public final List<Double> edges;

    private final boolean endsStable;
    private final TracedBranch informed;
    private final Optional<TracedBranch> uninformed;

    /** The equations with R = 0, for that branch and for the trivial state. */
    private final Equations withoutOverlap;

    /** That of the stable errors. */
    public final double accuracy;

    /** The α up to which q is 0. */
    public final double trivialUpTo;

    public Solutions(StudentProblem problem) {
        this.problem = problem;
        withoutOverlap = new Equations(problem, false);
        informed = informed(new Equations(problem, true));
        List<State> atEdges = informed.edges();
        edges = atEdges.stream().map(State::alpha).sorted().toList();
        // The integrals converge most slowly at the edge of stability.
        double doubt = atEdges.stream().mapToDouble(State::doubt).reduce(State.ACCURACY / 10, Math::max);
        accuracy = Math.pow(10, Math.ceil(Math.log10(3 * doubt)));
        endsStable = informed.isStable(0);
        State end = informed.last();
        hasOnset = signal(end.fields()) < NEARLY_GONE;
        boolean vanishes = hasOnset && variance(end.fields()) < NEARLY_GONE && !problem.isCold();
        onset = !hasOnset
                ? informed.states.get(informed.lowest).alpha()
                : problem.isSupervised()
                        ? 0
                        : problem.isGibbs() && vanishes
                                ? problem.matchedOnset() * problem.lambda() / problem.assumedLambda()
                                : informed.across(informed.nodes.size() - 1).alpha();
        uninformed = hasOnset && !vanishes && !problem.isSupervised() ? Optional.of(uninformed(end)) : Optional.empty();
        trivialUpTo = vanishes
                ? onset
                : problem.isGibbs() && !problem.isSupervised()
                        ? problem.matchedOnset() * Math.pow(problem.lambda() / problem.assumedLambda(), 2)
                        : uninformed
                                .filter(own -> variance(own.last().fields()) < NEARLY_GONE)
                                .map(own -> own.across(own.nodes.size() - 1).alpha())
                                .orElse(0.0);
        if (IntStream.rangeClosed(1, informed.lowest)
                .anyMatch(k -> informed.states.get(k).margin() > NEARLY_GONE
                        && informed.states.get(k).alpha()
                                > informed.states.get(k - 1).alpha() * (1 + 1e-6))) {
            throw new IllegalArgumentException("the theory does not cover the student " + problem.student()
                    + " here, since it has several stable solutions at one alpha");
        }
    }

    /** How far the better view has come from R = 0 or from q = 0. */
    private double signal(List<Field> fields) {
        return problem.learning().stream()
                .mapToDouble(view -> fields.get(view).rho() * Math.sqrt(Math.min(1, variance(fields))))
                .max()
                .orElseThrow();
    }

    /** The larger q; 1 if it is fixed. */
    private double variance(List<Field> fields) {
        return problem.student().gain(View.FIRST).isPresent()
                ? 1
                : problem.learning().stream()
                        .mapToDouble(view -> fields.get(view).q())
                        .max()
                        .orElseThrow();
    }

    /** A cold student with noise has no solution beyond its capacity, and a loss without a ridge none below it. */
    private static boolean diverges(List<Field> fields) {
        return fields.stream()
                .filter(own -> !own.equals(Field.KNOWN))
                .anyMatch(own -> own.chi() > 1e6 || own.q() > 1e8 || (own.q() / own.chi() > 1e8 && own.tau() < 1));
    }

    private TracedBranch informed(Equations equations) {
        double unit = Math.pow(Math.PI / 2 / problem.lambda(), 2) * problem.mostInputs();
        Arc.Node start = DoubleStream.of(FIRST_TRIES)
                .mapToObj(factor -> equations.settled(factor * unit))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "the student " + problem.student() + " has no solution in which it learns"
                                + (problem.student().ridge().isPresent()
                                        ? "; give it a larger ridge, or its weights grow without bound"
                                        : problem.isGibbs()
                                                ? ""
                                                : "; a loss must be smooth, and lower where the two fields agree")));
        Predicate<List<Field>> isEnd = fields ->
                fields.stream().allMatch(own -> own.tau() > SURE) || signal(fields) < FAINT || diverges(fields);
        // Either way may lead to the larger α, since a branch can bend back, or end with R = 0 on both sides.
        IntFunction<List<Arc.Node>> trace = way ->
                Arc.trace(equations.coarse(), start, equations.alongAlpha(way), x -> isEnd.test(equations.fields(x)));
        List<Arc.Node> nodes = new ArrayList<>(trace.apply(1));
        Collections.reverse(nodes);
        trace.apply(-1).stream().skip(1).forEach(nodes::add);
        if (Equations.alpha(nodes.get(0).x) < Equations.alpha(nodes.get(nodes.size() - 1).x)) {
            Collections.reverse(nodes);
        }
        // Beyond its capacity a cold student has no solution, and the branch turns back. Only the part up to there
        // counts.
        int top = Dense.largest(
                nodes.stream().mapToDouble(node -> Equations.alpha(node.x)).toArray());
        return new TracedBranch(equations, nodes.subList(top, nodes.size()));
    }

    /** It is followed until q vanishes or the proximal map folds, or down to a thousandth of the onset. */
    private TracedBranch uninformed(State start) {
        Equations equations = withoutOverlap;
        Equations.Residuals coarse = equations.coarse();
        return new TracedBranch(
                equations,
                Arc.trace(
                        coarse,
                        Arc.Node.at(coarse, equations.unknowns(start.fields(), start.alpha())),
                        equations.alongAlpha(-1),
                        x -> variance(equations.fields(x)) < FAINT * FAINT
                                || diverges(equations.fields(x))
                                || Equations.alpha(x) < 1e-3 * onset
                                || coarse.state(x).isFolded()));
    }

    /** The greatest α that is solved. */
    public double reach() {
        return informed.states.get(0).alpha();
    }

    /** Where the last stable stretch of the informed branch begins: 0 if all is stable up to there, and ∞ if it has none. */
    public double stableFrom() {
        int last = edges.size() - (endsStable ? 1 : 2);
        if (last >= 0) {
            return edges.get(last);
        }
        boolean startsStable = hasOnset
                && uninformed.stream().flatMap(own -> own.states.stream()).allMatch(State::isStable);
        return edges.isEmpty() && !endsStable ? Double.POSITIVE_INFINITY : startsStable ? 0 : onset;
    }

    /** Where that stretch ends. */
    public double stableUpTo() {
        return endsStable || edges.isEmpty() ? reach() : edges.get(edges.size() - 1);
    }

    /** Whether the two networks' gains come apart beyond it. */
    public boolean endsUnbalanced() {
        return informed.states.get(0).balance() < 0;
    }

    /** The α from which the informed branch is the answer. One that bends back may be stable below its onset. */
    public double informedFrom() {
        return edges.isEmpty() || informed.states.get(informed.lowest).isStable()
                ? onset
                : Math.min(onset, edges.get(0));
    }

    /** The least α of an informed branch that bends back. */
    public OptionalDouble spinodal() {
        int lowest = informed.lowest;
        if (!hasOnset || informed.states.get(lowest).alpha() > informed.last().alpha() * (1 - Arc.ROUGH / 10)) {
            return OptionalDouble.empty();
        }
        double place = Roots.minimum(own -> informed.across(own).alpha(), lowest - 1, lowest + 1, 1e-3);
        return OptionalDouble.of(Math.min(onset, informed.across(place).alpha()));
    }

    /** Whether the weights of a student with a ridge grow from 0 at the onset, already pointing towards the teacher's. */
    public boolean startsAligned() {
        return !problem.isGibbs() && trivialUpTo == onset;
    }

    /** The point at an α. Unless the symmetric solution is wanted, one past the fold needs no solving. */
    public StudentPoint at(double alpha, boolean symmetric) {
        State state = state(alpha, symmetric);
        return new StudentPoint(
                problem,
                alpha,
                state.isStable() ? state.check(accuracy) : state,
                symmetric && state.doubt() < UNSTABLE_ACCURACY);
    }

    private State state(double alpha, boolean symmetric) {
        if (alpha == 0 && !problem.isGibbs()) {
            Field random = new Field(0, Double.NaN, Double.NaN);
            return new State(0, List.of(random, random), 1, 0, 1, Double.NaN, Double.NaN, 0);
        }
        if (alpha > 0 && alpha >= informedFrom()) {
            return !symmetric && informed.isFoldedAt(alpha)
                    ? informed.states.get(informed.below(alpha))
                    : informed.at(alpha);
        }
        if (alpha <= trivialUpTo && (trivialUpTo > 0 || problem.isGibbs())) {
            return withoutOverlap.trivial(alpha);
        }
        return uninformed
                .map(own -> alpha >= own.last().alpha() && !own.isFoldedAt(alpha)
                        ? own.at(alpha)
                        : own.last().continuedTo(alpha))
                .orElseGet(() -> informed.last().continuedTo(alpha));
    }
}
