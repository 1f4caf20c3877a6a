package org.mimax.numerics;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;

/** The zero lines of a function of two variables, by marching squares. Each point is an exact root on a grid line. */
final class Contours {
    /** The edge from the grid point (i, j) to its neighbour along one axis. */
    private record Edge(int i, int j, boolean alongFirst) {}

    private final DoubleBinaryOperator function;
    private final double[] xs;
    private final double[] ys;
    private final boolean[][] positive;
    private final Map<Edge, Deque<Edge>> links = new LinkedHashMap<>();

    private Contours(DoubleBinaryOperator function, double[] xs, double[] ys) {
        this.function = function;
        this.xs = xs;
        this.ys = ys;
        positive = new boolean[xs.length][ys.length];
        for (int i = 0; i < xs.length; i++) {
            for (int j = 0; j < ys.length; j++) {
                positive[i][j] = function.applyAsDouble(xs[i], ys[j]) > 0;
                if (i > 0 && j > 0) {
                    linkAcrossSquare(i - 1, j - 1);
                }
            }
        }
    }

    /** Each line as a list of points {x, y}. */
    static List<List<double[]>> zerosOf(DoubleBinaryOperator function, double[] xs, double[] ys) {
        return new Contours(function, xs, ys).lines();
    }

    private void linkAcrossSquare(int i, int j) {
        List<Edge> crossed = Stream.of(
                        new Edge(i, j, true),
                        new Edge(i, j, false),
                        new Edge(i, j + 1, true),
                        new Edge(i + 1, j, false))
                .filter(this::isCrossed)
                .toList();
        for (int k = 0; k < crossed.size(); k++) {
            links.computeIfAbsent(crossed.get(k), edge -> new ArrayDeque<>()).add(crossed.get(k ^ 1));
        }
    }

    private boolean isCrossed(Edge edge) {
        boolean far = edge.alongFirst ? positive[edge.i + 1][edge.j] : positive[edge.i][edge.j + 1];
        return positive[edge.i][edge.j] != far;
    }

    private List<List<double[]>> lines() {
        List<List<double[]>> lines = new ArrayList<>();
        // Open lines first, from one of their ends; what is then left are loops.
        for (int neighbours = 1; neighbours <= 2; neighbours++) {
            for (var start : links.entrySet()) {
                if (start.getValue().size() == neighbours) {
                    lines.add(walkFrom(start.getKey()));
                }
            }
        }
        return lines;
    }

    private List<double[]> walkFrom(Edge start) {
        List<double[]> line = new ArrayList<>();
        Edge previous = start;
        Edge edge = start;
        while (edge != null) {
            line.add(rootOn(edge));
            Deque<Edge> onward = links.getOrDefault(edge, new ArrayDeque<>());
            onward.remove(previous);
            previous = edge;
            edge = onward.poll();
        }
        return line;
    }

    private double[] rootOn(Edge edge) {
        double x = xs[edge.i];
        double y = ys[edge.j];
        return edge.alongFirst
                ? new double[] {Roots.between(at -> function.applyAsDouble(at, y), x, xs[edge.i + 1]), y}
                : new double[] {x, Roots.between(at -> function.applyAsDouble(x, at), y, ys[edge.j + 1])};
    }
}
