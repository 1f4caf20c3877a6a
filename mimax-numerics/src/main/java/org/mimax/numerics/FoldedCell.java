package org.mimax.numerics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.mimax.numerics.SaddlePointEquations.Balances;

/**
 * A cell whose mismatch is not monotone, so that its lines of solutions may fold, cross and close. At a maximum both pulls
 * are still positive. So each part of a line on which they are is a {@link Ridge}: a grid finds a point of it, and a walk
 * from there its ends.
 */
record FoldedCell(Cell cell) {
    /** The grid is fine where a pull falls below this beside some partner. Elsewhere the mismatch is monotone, and needs no line. */
    private static final double WEAK_PULL = 0.15;

    /** Two lines cross where both pulls vanish. The walk stops this short of that, which moves α by its square. */
    private static final double LEAST_PULL = 1e-5;

    private static final double SHORTEST_STEP = 1e-8;

    /** A step is halved if the line is further from its tangent than this share of it. */
    private static final double BEND = 0.05;

    private static final int MOST_STEPS = 8;

    List<Ridge> ridges() {
        SaddlePointEquations equations = cell.equations();
        double[] xs = lines(
                cell.first().grid(cell::firstStep),
                cell.second(),
                (x, partner) -> equations.at(x, partner).firstPull());
        double[] ys = lines(
                cell.second().grid(cell::secondStep),
                cell.first(),
                (x, partner) -> equations.at(partner, x).secondPull());
        List<Ridge> ridges = new ArrayList<>();
        Contours.zerosOf((x1, x2) -> equations.at(x1, x2).mismatch(), xs, ys).stream()
                .flatMap(List::stream)
                .flatMap(place -> near(place[0] + place[1], place[0], BEND).stream())
                .forEachOrdered(seed -> {
                    if (ridges.stream().noneMatch(ridge -> ridge.has(seed))) {
                        List<Node> nodes = walk(seed, -1);
                        Collections.reverse(nodes);
                        nodes.addAll(walk(nodes.remove(nodes.size() - 1), 1));
                        if (nodes.size() > 1) {
                            ridges.add(new Ridge(cell, nodes));
                        }
                    }
                });
        return ridges;
    }

    private static double[] lines(double[] grid, Span partner, DoubleBinaryOperator pull) {
        double[] partners = {partner.from(), Math.max(partner.from(), Math.min(partner.to(), 1)), partner.to()};
        return IntStream.range(0, grid.length)
                .filter(i -> i == 0
                        || i == grid.length - 1
                        || Arrays.stream(partners).anyMatch(other -> pull.applyAsDouble(grid[i], other) < WEAK_PULL))
                .mapToDouble(i -> grid[i])
                .toArray();
    }

    /** From a node to the end of its ridge. The short steps that only home in on that end leave no nodes. */
    private List<Node> walk(Node start, int direction) {
        List<Node> nodes = new ArrayList<>(List.of(start));
        Node node = start;
        double step = cell.step(start);
        while (step > SHORTEST_STEP) {
            Node next = near(
                            node.position() + direction * step,
                            node.x1() + direction * step * node.share(),
                            BEND * step)
                    .orElse(null);
            if (next == null) {
                step /= 2;
                continue;
            }
            if (nodes.size() > 1 && isNeedless(node, nodes.get(nodes.size() - 2), next)) {
                nodes.remove(nodes.size() - 1);
            }
            nodes.add(next);
            node = next;
            step = Math.min(2 * step, cell.step(next));
        }
        return nodes;
    }

    private boolean isNeedless(Node node, Node before, Node after) {
        return Math.abs(after.position() - node.position()) < cell.step(node) / 4
                && Math.abs(after.position() - before.position()) < 1.5 * cell.step(before)
                && Math.abs(after.share() - before.share()) < BEND;
    }

    /** The solution at a position, if there is one of a ridge near a guess. */
    private Optional<Node> near(double position, double guess, double reach) {
        double x1 = guess;
        for (int step = 0;
                step < MOST_STEPS && Math.abs(x1 - guess) <= reach + Ridge.LAST_STEP && isInside(x1, position - x1);
                step++) {
            Balances balances = cell.equations().at(x1, position - x1);
            if (!(Math.min(balances.firstPull(), balances.secondPull()) > -Span.FLAT
                    && balances.firstPull() + balances.secondPull() > LEAST_PULL)) {
                break;
            }
            if (Math.abs(Ridge.across(balances)) < Ridge.LAST_STEP) {
                return Optional.of(Ridge.settled(cell, position, x1, balances));
            }
            x1 += Ridge.across(balances);
        }
        return Optional.empty();
    }

    private boolean isInside(double x1, double x2) {
        return x1 >= cell.first().from() - SHORTEST_STEP
                && x1 <= cell.first().to() + SHORTEST_STEP
                && x2 >= cell.second().from() - SHORTEST_STEP
                && x2 <= cell.second().to() + SHORTEST_STEP;
    }
}
