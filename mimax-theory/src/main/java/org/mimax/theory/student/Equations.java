package org.mimax.theory.student;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.mimax.api.Student;
import org.mimax.api.View;
import org.mimax.numerics.Arc;
import org.mimax.numerics.functions.PolarRule;

/**
 * The replica-symmetric equations of every student. The unknowns are logarithms, which removes the root R = 0. Each view
 * has ln τ; ln χ, or ln(q/χ) for a Gibbs student; and ln q if a ridge lets that vary. The last is ln α. Each residual is the step
 * that a fixed-point iteration would take.
 */
final class Equations {
    /** The angles in an octant: for finding a solution, and then for refining it until it no longer changes. */
    private static final int[] RULES = {12, 20, 30, 44, 64, 96, 144, 216};

    /** The replicon converges slowly near a fold, and so does everything past one. They get only this rule. */
    private static final int FINEST_NEAR_FOLD = 64;

    private static final double CONVERGED = 2e-8;

    /** Within this margin an unstable state is solved as exactly as a stable one, so that the edge between them is sharp. */
    private static final double NEAR_EDGE = 1e-5;

    /** The q of a student that has learnt nothing at all, which must not be 0 in a logarithm. */
    static final double VANISHED = 1e-12;

    final StudentProblem problem;
    private final Student student;
    private final Optional<Fold> folding;

    /** Otherwise τ is 0, and no unknown. */
    private final boolean informed;

    /** Whether the second view copies the first. */
    private final boolean equal;

    private final List<Integer> solved;
    private final int perView;

    /** The same equations for views that may differ, where equal ones might come apart. */
    private final Optional<Equations> apart;

    Equations(StudentProblem problem, boolean informed) {
        this(problem, informed, problem.isEqual());
    }

    private Equations(StudentProblem problem, boolean informed, boolean equal) {
        this.equal = equal;
        solved = equal ? List.of(0) : problem.learning();
        apart = equal && informed && problem.student().ridge().isPresent()
                ? Optional.of(new Equations(problem, true, false))
                : Optional.empty();
        this.problem = problem;
        this.informed = informed;
        student = problem.student();
        folding = student.loss().map(Fold::new);
        perView = (informed ? 2 : 1) + (student.ridge().isPresent() ? 1 : 0);
    }

    static double alpha(double[] x) {
        return Math.exp(x[x.length - 1]);
    }

    /** The direction in which only ln α changes. */
    double[] alongAlpha(double sign) {
        double[] direction = new double[perView * solved.size() + 1];
        direction[direction.length - 1] = sign;
        return direction;
    }

    double[] unknowns(List<Field> fields, double alpha) {
        DoubleStream.Builder x = DoubleStream.builder();
        for (int view : solved) {
            Field own = fields.get(view);
            double[] all = {own.tau(), problem.isGibbs() ? own.q() / own.chi() : own.chi(), own.q()};
            Arrays.stream(all)
                    .skip(informed ? 0 : 1)
                    .limit(perView)
                    .map(Math::log)
                    .forEach(x);
        }
        return x.add(Math.log(alpha)).build().toArray();
    }

    List<Field> fields(double[] x) {
        Field[] fields = {Field.KNOWN, Field.KNOWN};
        int at = 0;
        for (int view : solved) {
            double tau = informed ? Math.exp(x[at++]) : 0;
            double second = Math.exp(x[at++]);
            fields[view] = problem.isGibbs()
                    ? new Field(tau, second / (1 + second), 1 / (1 + second))
                    : new Field(tau, student.ridge().isPresent() ? Math.exp(x[at++]) : Math.pow(gain(view), 2), second);
        }
        return List.of(fields[0], fields[equal ? 0 : 1]);
    }

    private double gain(int view) {
        return student.gain(view == 0 ? View.FIRST : View.SECOND).orElseThrow();
    }

    /** The equations under one rule. It keeps the state of its last call. */
    final class Residuals implements UnaryOperator<double[]> {
        private final int rule;
        private double[] last = {};
        private double[] residuals = {};
        private Optional<State> state = Optional.empty();

        private Residuals(int rule) {
            this.rule = rule;
        }

        State state(double[] x) {
            update(x);
            State own = state.orElseThrow();
            return apart.map(both -> own.withBalance(both.balance(own))).orElse(own);
        }

        @Override
        public double[] apply(double[] x) {
            update(x);
            return residuals.clone();
        }

        private void update(double[] x) {
            if (Arrays.equals(x, last)) {
                return;
            }
            List<Field> fields = fields(x);
            Field one = fields.get(0);
            Field two = fields.get(1);
            double fold = folding.map(own -> own.at(one.chi(), two.chi())).orElse(0.0);
            Supplier<PairCost> cost = () -> student.loss()
                    .<PairCost>map(loss -> new ProximalCost(loss, one.chi(), two.chi(), fold > 1))
                    .orElseGet(() -> new GibbsCost(student.beta().orElseThrow(), one.chi(), two.chi()));
            double squaredSharpness = problem.learning().stream()
                    .map(fields::get)
                    .mapToDouble(own -> own.tau() * own.tau() + own.q() / (problem.isGibbs() ? own.chi() : 1))
                    .sum();
            PolarRule nodes = new PolarRule(rule, Math.sqrt(1 + squaredSharpness));
            Averages mean = new Averages(cost, one, two, problem.lambda(), equal, nodes);

            double alpha = alpha(x);
            double factor1 = alpha / problem.inputs(0) * one.chi() * one.chi();
            double factor2 = alpha / problem.inputs(1) * two.chi() * two.chi();
            double replicon = 1
                    - Fold.largerEigenvalue(
                            factor1 * mean.squaredSlope[0],
                            factor2 * mean.squaredSlope[1],
                            factor1 * factor2 * mean.squaredMixedSlope * mean.squaredMixedSlope);
            last = x.clone();
            state = Optional.of(new State(alpha, fields, replicon, fold, 1, mean.loss, mean.logWeight, 0));
            residuals = solved.stream()
                    .flatMapToDouble(
                            view -> Arrays.stream(residuals(fields.get(view), alpha / problem.inputs(view), mean, view))
                                    .skip(informed ? 0 : 1))
                    .toArray();
        }
    }

    /** The determinant of the restoring forces on a step that raises one view's unknowns and lowers the other's. */
    private double balance(State state) {
        Residuals equations = coarse();
        double[] x = unknowns(state.fields(), state.alpha());
        return Arc.Node.at(
                        step -> {
                            double[] moved = x.clone();
                            for (int k = 0; k < perView; k++) {
                                moved[k] -= step[k];
                                moved[perView + k] += step[k];
                            }
                            return Arrays.copyOf(equations.apply(moved), perView);
                        },
                        new double[perView])
                .determinant();
    }

    private double[] residuals(Field field, double pairsPerInput, Averages mean, int view) {
        double drive = pairsPerInput * mean.drive[view];
        double noise = pairsPerInput * mean.squaredForce[view];
        double square = drive * drive + noise;
        double ofTau = Math.log(drive / Math.sqrt(noise) / field.tau());
        if (problem.isGibbs()) {
            return new double[] {ofTau, Math.log(2 * square / (1 + Math.sqrt(1 + 4 * square)) * field.chi() / field.q())
            };
        }
        double ofQ = Math.log(field.chi() * field.chi() * square / field.q());
        if (student.ridge().isEmpty()) {
            return new double[] {ofTau, -ofQ / 2};
        }
        double stiffness = (drive * field.signal() - pairsPerInput * mean.work[view]) / field.q();
        return new double[] {ofTau, 1 - field.chi() * (student.ridge().getAsDouble() + stiffness), ofQ};
    }

    /** Views of very different sizes have features of very different widths, and start from the second rule. */
    private int coarsest() {
        return Math.abs(Math.log10(problem.inputs(0) / problem.inputs(1))) > 2 ? 1 : 0;
    }

    Residuals coarse() {
        return new Residuals(RULES[coarsest()]);
    }

    /** A solution at one α, from a student that knows much. */
    Optional<Arc.Node> settled(double alpha) {
        Field start = new Field(2, 1, Math.min(0.3, problem.mostInputs() / alpha));
        return Arc.relax(coarse(), unknowns(List.of(start, start), alpha));
    }

    /** The state with no weights, or with students that are drawn at random. */
    State trivial(double alpha) {
        Residuals equations = new Residuals(RULES[0]);
        Field start = new Field(
                0,
                VANISHED,
                problem.isGibbs()
                        ? 1
                        : 1 / (student.ridge().orElseThrow() + alpha / problem.inputs(0) + alpha / problem.inputs(1)));
        double[] x = unknowns(List.of(start, start), alpha);
        if (!problem.isGibbs()) {
            // Only χ is unknown, so the equation of q gives way to one that holds it still.
            UnaryOperator<double[]> ofChi = y -> {
                double[] all = equations.apply(y);
                Arrays.setAll(all, i -> i % 2 == 0 ? all[i] : y[i] - Math.log(VANISHED));
                return all;
            };
            x = Arc.solve(ofChi, Arc.Node.at(ofChi, x), alongAlpha(1), CONVERGED).x;
        }
        return equations.state(x);
    }

    /** Solves from a guess, at right angles to a direction, with ever finer rules. */
    State refined(Arc.Node guess, double[] direction) {
        return refined(guess, direction, RULES.length);
    }

    /** The same without the costliest rules. */
    State nearlyRefined(Arc.Node guess, double[] direction) {
        return refined(guess, direction, RULES.length / 2);
    }

    private State refined(Arc.Node guess, double[] direction, int rules) {
        Residuals equations = coarse();
        Arc.Node node = Arc.solve(equations, guess, direction, CONVERGED);
        State state = equations.state(node.x);
        double change = Double.POSITIVE_INFINITY;
        for (int rule : Arrays.copyOfRange(RULES, coarsest() + 1, rules)) {
            equations = new Residuals(rule);
            double[] before = node.x;
            double replicon = state.smoothReplicon();
            change = Arc.size(equations.apply(before));
            node = Arc.solve(
                    equations,
                    node,
                    direction,
                    state.isFolded() && state.margin() < -NEAR_EDGE ? 100 * CONVERGED : CONVERGED / 200);
            state = equations.state(node.x);
            double moved = state.isFolded() ? 0 : Math.abs(state.smoothReplicon() - replicon);
            // A state counts as unstable only by more than a finer rule could still change.
            if (rule < FINEST_NEAR_FOLD
                    ? change < CONVERGED && moved < 10 * CONVERGED
                    : change < CONVERGED || state.margin() < -NEAR_EDGE - 3 * (moved + change)) {
                break;
            }
        }
        return state.withDoubt(change);
    }
}
