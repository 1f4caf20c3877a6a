package org.mimax.numerics;

import java.util.ArrayList;
import java.util.List;
import org.mimax.numerics.SaddlePointEquations.Balances;

/** Finds the solutions of a pair of {@link SaddlePointEquations} for all α at once. */
public final class SaddlePointSolver {
    private SaddlePointSolver() {}

    /**
     * Every local maximum. On each pair of spans that are not held, the logarithm of the first balance over the second
     * must rise with x₁ and fall with x₂.
     *
     * @param equations the equations
     * @param first the spans of x₁ that can hold a maximum, {@link Span#BOTTOM} and {@link Span#TOP} among them
     * @param second the same for x₂
     * @return the maxima
     * @throws IllegalStateException if the equations cannot be solved
     */
    public static List<MaximumLine> maxima(SaddlePointEquations equations, List<Span> first, List<Span> second) {
        List<MaximumLine> maxima = new ArrayList<>();
        List<Cell> corners = new ArrayList<>();
        double onset = Double.POSITIVE_INFINITY;
        for (Cell cell : cells(equations, first, second)) {
            if (cell.first().isHeld() && cell.second().isHeld()) {
                corners.add(cell);
                continue;
            }
            Ridge ridge = Ridge.through(cell).orElse(null);
            if (ridge != null) {
                maxima.addAll(ridge.maxima());
                if (cell.first().endlessBelow() && cell.second().endlessBelow()) {
                    onset = ridge.alphaAtBottom();
                }
            }
        }
        for (Cell corner : corners) {
            double x1 = corner.first().from();
            double x2 = corner.second().from();
            Balances balances = equations.at(x1, x2);
            // Where neither coordinate alone has anything to gain or to lose, they leave together, along the ridge.
            boolean leaveTogether = Double.isNaN(balances.first().alpha())
                    && Double.isNaN(balances.second().alpha());
            double birth = corner.heldFrom(balances);
            double death = leaveTogether ? onset : corner.heldUpTo(balances);
            if (birth < death) {
                maxima.add(new HeldMaximum(birth, death, x1, x2));
            }
        }
        return maxima;
    }

    /**
     * The lines of solutions that are not maxima, traced on a grid, for drawing.
     *
     * @param equations the equations
     * @param first the whole range of x₁, and the ends at which it can be held
     * @param second the same for x₂
     * @param from the least α
     * @param to the greatest α
     * @return each line as its points, in order along it
     */
    public static List<List<StationaryPoint>> saddles(
            SaddlePointEquations equations, List<Span> first, List<Span> second, double from, double to) {
        return cells(equations, first, second).stream()
                .flatMap(cell -> new Saddles(cell, from, to).lines().stream())
                .toList();
    }

    private static List<Cell> cells(SaddlePointEquations equations, List<Span> first, List<Span> second) {
        return first.stream()
                .flatMap(a -> second.stream().map(b -> new Cell(equations, a, b)))
                .toList();
    }
}
