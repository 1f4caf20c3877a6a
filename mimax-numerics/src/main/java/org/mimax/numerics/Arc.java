package org.mimax.numerics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.DecompositionSolver;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Interruption;

/** Pseudo-arclength continuation: the line of solutions of m equations in m + 1 unknowns, whose natural steps are of order 1. */
public final class Arc {
    /** A smaller residual is rounding. */
    public static final double EXACT = 1e-11;

    /** Equations with a jump inside their integrals can be met only so far. */
    public static final double ROUGH = 1e-3;

    private static final double DIFFERENCE = 1e-6;
    private static final int MOST_ITERATIONS = 40;
    private static final int MOST_SETBACKS = 3;
    private static final int MOST_NODES = 400;
    private static final double LEAST_STEP = 4e-3;

    /** An unknown that has moved so far is on its way to infinity. */
    private static final double LOST = 20;

    /** A step may turn by the angle with this cosine. */
    private static final double STRAIGHT = 0.9;

    private Arc() {}

    /** A solution, its largest residual, and about its Jacobian. */
    public static final class Node {
        public final double[] x;
        public final double residual;
        private final double[][] jacobian;

        private Node(double[] x, double residual, double[][] jacobian) {
            this.x = x;
            this.residual = residual;
            this.jacobian = jacobian;
        }

        /** A guess, at which the Jacobian is measured. */
        public static Node at(UnaryOperator<double[]> equations, double[] x) {
            double[] residuals = equations.apply(x);
            double[][] columns = new double[x.length][];
            for (int k = 0; k < x.length; k++) {
                double[] moved = x.clone();
                moved[k] += DIFFERENCE;
                columns[k] = Dense.scaled(sum(equations.apply(moved), -1, residuals), 1 / DIFFERENCE);
            }
            return new Node(x, size(residuals), Dense.transpose(columns));
        }

        /** A guess at a share of the way to another node. */
        public Node towards(Node other, double share) {
            double[][] between = new double[jacobian.length][];
            Arrays.setAll(between, k -> sum(Dense.scaled(jacobian[k], 1 - share), share, other.jacobian[k]));
            return new Node(sum(Dense.scaled(x, 1 - share), share, other.x), Double.NaN, between);
        }

        /** That of a square Jacobian. */
        public double determinant() {
            return new LUDecomposition(MatrixUtils.createRealMatrix(jacobian), 0).getDeterminant();
        }

        public Node movedTo(double[] other) {
            return new Node(other, Double.NaN, jacobian);
        }
    }

    private static double[] sum(double[] start, double factor, double[] step) {
        double[] sum = start.clone();
        Dense.add(sum, factor, step);
        return sum;
    }

    /** The largest entry; infinite if any is NaN. */
    public static double size(double[] values) {
        double size = Arrays.stream(values).map(Math::abs).reduce(0, Math::max);
        return Double.isNaN(size) ? Double.POSITIVE_INFINITY : size;
    }

    /** The step that changes the residuals and the distance along a direction by given amounts. */
    private static Optional<double[]> step(double[][] jacobian, double[] direction, double[] change, double along) {
        double[][] rows = Arrays.copyOf(jacobian, direction.length);
        rows[jacobian.length] = direction;
        double[] right = Arrays.copyOf(change, direction.length);
        right[jacobian.length] = along;
        return Optional.of(new LUDecomposition(MatrixUtils.createRealMatrix(rows), 1e-300).getSolver())
                .filter(DecompositionSolver::isNonSingular)
                .map(solver -> solver.solve(new ArrayRealVector(right)).toArray())
                .filter(step -> Double.isFinite(size(step)));
    }

    /** Broyden's method from a guess, at right angles to a direction. It returns its best try, so look at the residual. */
    public static Node solve(UnaryOperator<double[]> equations, Node guess, double[] direction, double tolerance) {
        double[] residuals = equations.apply(guess.x);
        Node best = new Node(guess.x, size(residuals), guess.jacobian);
        for (int k = 0, setbacks = 0;
                k < MOST_ITERATIONS && setbacks < MOST_SETBACKS && best.residual > tolerance;
                k++) {
            Interruption.check();
            Optional<double[]> newton = step(best.jacobian, direction, Dense.scaled(residuals, -1), 0);
            if (newton.isEmpty()) {
                break;
            }
            double[] step = Dense.scaled(
                    newton.get(), Math.scalb(1 / Math.max(1, size(newton.get())), -Math.max(0, setbacks - 1)));
            double[] x = sum(best.x, 1, step);
            double[] next = equations.apply(x);
            if (size(next) < best.residual) {
                double[][] updated = best.jacobian.clone();
                for (int i = 0; i < updated.length; i++) {
                    double surprise = next[i] - residuals[i] - Dense.dot(updated[i], step);
                    updated[i] = sum(updated[i], surprise / Dense.dot(step, step), step);
                }
                best = new Node(x, size(next), updated);
                residuals = next;
            } else if (++setbacks < MOST_SETBACKS) {
                best = Node.at(equations, best.x);
            }
        }
        return best;
    }

    /**
     * A solution at a fixed last unknown, from far away, by pseudo-transient continuation: implicit steps of growing length along the
     * flow dx/dt = residuals.
     */
    public static Optional<Node> relax(UnaryOperator<double[]> equations, double[] start) {
        double[] last = new double[start.length];
        last[start.length - 1] = 1;
        Node node = Node.at(equations, start);
        double time = 0.5;
        for (int k = 0;
                k < 2 * MOST_ITERATIONS && node.residual > 10 * EXACT && size(sum(node.x, -1, start)) < LOST;
                k++) {
            Interruption.check();
            double[][] implicit =
                    Arrays.stream(node.jacobian).map(double[]::clone).toArray(double[][]::new);
            for (int i = 0; i < implicit.length; i++) {
                implicit[i][i] -= 1 / time;
            }
            Optional<double[]> step = step(implicit, last, Dense.scaled(equations.apply(node.x), -1), 0);
            if (step.isEmpty()) {
                break;
            }
            node = Node.at(equations, sum(node.x, 1 / Math.max(1, size(step.get())), step.get()));
            time *= size(step.get()) < 0.5 ? 2 : size(step.get()) < 1 ? 1 : 0.5;
        }
        return Optional.of(node).filter(found -> found.residual <= 10 * EXACT);
    }

    private static Optional<double[]> tangent(Node node, double[] heading) {
        return step(node.jacobian, heading, new double[0], 1).map(Dense::unit);
    }

    /** The solutions from a first one on, until one is the last that is wanted or no further one is found. */
    public static List<Node> trace(
            UnaryOperator<double[]> equations, Node start, double[] heading, Predicate<double[]> isLast) {
        List<Node> nodes = new ArrayList<>(List.of(start));
        Optional<double[]> ahead = tangent(start, heading);
        double length = 0.3;
        for (Node last = start;
                ahead.isPresent() && length > LEAST_STEP && nodes.size() < MOST_NODES && !isLast.test(last.x); ) {
            double[] direction = ahead.get();
            double[] guess = sum(last.x, length, direction);
            Node found = solve(equations, last.movedTo(guess), direction, EXACT);
            double[] correction = sum(found.x, -1, guess);
            boolean isNear = found.residual < ROUGH && size(correction) < length / 4;
            Optional<Node> next = Optional.of(found).filter(own -> isNear).map(own -> Node.at(equations, own.x));
            Optional<double[]> turned =
                    next.flatMap(own -> tangent(own, direction)).filter(own -> Dense.dot(own, direction) > STRAIGHT);
            if (turned.isPresent()) {
                last = next.orElseThrow();
                nodes.add(last);
                ahead = turned;
            }
            length = turned.isEmpty()
                    ? length / 2
                    : size(correction) < length / 16 ? Math.min(1.5, 1.5 * length) : length;
        }
        return nodes;
    }
}
