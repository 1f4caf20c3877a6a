package org.mimax.numerics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.mimax.numerics.SaddlePointEquations.Balances;

/** The solutions in a cell that are not maxima, between two values of α. Their lines may fold, branch and close. */
record Saddles(Cell cell, double from, double to) {
    /** Halvings that place the end of a line, at a spinodal or a limit of α, to a part in 10⁹ of a grid step. */
    private static final int HALVINGS = 30;

    List<List<StationaryPoint>> lines() {
        List<List<StationaryPoint>> lines = new ArrayList<>();
        for (List<double[]> solutions : solutions()) {
            List<StationaryPoint> line = new ArrayList<>();
            boolean wasWanted = false;
            for (int i = 0; i < solutions.size(); i++) {
                double[] place = solutions.get(i);
                boolean wanted = isWanted(place);
                if (i > 0 && wanted != wasWanted) {
                    double[] previous = solutions.get(i - 1);
                    line.add(point(wanted ? lastWanted(place, previous) : lastWanted(previous, place)));
                }
                if (wanted) {
                    line.add(point(place));
                } else if (wasWanted) {
                    lines.add(line);
                    line = new ArrayList<>();
                }
                wasWanted = wanted;
            }
            lines.add(line);
        }
        return lines.stream().filter(line -> line.size() > 1).toList();
    }

    private List<List<double[]>> solutions() {
        Span first = cell.first();
        Span second = cell.second();
        if (first.isHeld() || second.isHeld()) {
            return List.of(Arrays.stream(first.grid(4))
                    .boxed()
                    .flatMap(x1 -> Arrays.stream(second.grid(4)).mapToObj(x2 -> new double[] {x1, x2}))
                    .toList());
        }
        return Contours.zerosOf((x1, x2) -> cell.equations().at(x1, x2).mismatch(), first.grid(2), second.grid(3));
    }

    private boolean isWanted(double[] place) {
        Balances balances = cell.equations().at(place[0], place[1]);
        double alpha = cell.alpha(balances);
        boolean free1 = !cell.first().isHeld();
        boolean free2 = !cell.second().isHeld();
        boolean unstable = (free1 && balances.first().ownSlope() < -Span.FLAT)
                || (free2 && balances.second().ownSlope() < -Span.FLAT)
                || (free1 && free2 && balances.determinant() < -Span.FLAT);
        return unstable && alpha >= from && alpha <= to && cell.holdingMargin(balances, alpha) > 0;
    }

    private double[] lastWanted(double[] wanted, double[] unwanted) {
        double[] inside = wanted;
        double[] outside = unwanted;
        for (int i = 0; i < HALVINGS; i++) {
            double[] middle = ontoLine((inside[0] + outside[0]) / 2, (inside[1] + outside[1]) / 2);
            if (middle.length == 0) {
                break;
            } else if (isWanted(middle)) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside;
    }

    /** The nearest solution, by Newton's method along the mismatch's gradient; none where two lines cross. */
    private double[] ontoLine(double x1, double x2) {
        double[] place = {x1, x2};
        if (cell.first().isHeld() || cell.second().isHeld()) {
            return place;
        }
        for (int step = 0; step < 10; step++) {
            Balances balances = cell.equations().at(place[0], place[1]);
            double slope1 = balances.first().ownSlope() - balances.second().partnerSlope();
            double slope2 = balances.first().partnerSlope() - balances.second().ownSlope();
            double gradient = Math.hypot(slope1, slope2);
            double distance = balances.mismatch() / gradient;
            if (!(Math.abs(distance) < 0.1)) {
                break;
            }
            place[0] -= distance * slope1 / gradient;
            place[1] -= distance * slope2 / gradient;
            if (Math.abs(distance) < 1e-8) {
                return place;
            }
        }
        return new double[0];
    }

    private StationaryPoint point(double[] place) {
        return new StationaryPoint(cell.alpha(cell.equations().at(place[0], place[1])), place[0], place[1]);
    }
}
