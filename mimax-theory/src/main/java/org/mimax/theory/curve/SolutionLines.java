package org.mimax.theory.curve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.mimax.api.CurvePoint;
import org.mimax.api.ScalingRegime;
import org.mimax.api.SolutionBranch;
import org.mimax.api.SolutionBranch.Stability;
import org.mimax.api.Sweep;
import org.mimax.api.internal.Spacing;
import org.mimax.theory.landscape.Landscape;
import org.mimax.theory.landscape.LocalMaximum;
import org.mimax.theory.landscape.Route;

/** Cuts the solutions between two values of α into lines of one stability, for drawing. */
record SolutionLines(Landscape landscape, Route route, ScalingRegime regime, double from, double to) {
    private static final int POINTS = 200;

    private record Line(Stability stability, Sweep points) implements SolutionBranch {
        @Override
        public String toString() {
            return stability.name().toLowerCase(Locale.ROOT) + " branch of " + points.size() + " points from ["
                    + points.get(0) + "] to [" + points.get(points.size() - 1) + "]";
        }
    }

    List<SolutionBranch> all() {
        List<SolutionBranch> lines = new ArrayList<>();
        List<Route.Leg> legs = route.legs();
        for (int i = 0; i < legs.size(); i++) {
            add(lines, Stability.STABLE, legs.get(i).maximum(), legs.get(i).from(), route.end(i));
        }
        for (LocalMaximum maximum : landscape.maxima()) {
            double start = maximum.birth();
            for (int i = 0; i < legs.size(); i++) {
                if (legs.get(i).maximum().equals(maximum)) {
                    add(lines, Stability.METASTABLE, maximum, start, legs.get(i).from());
                    start = route.end(i);
                }
            }
            add(lines, Stability.METASTABLE, maximum, start, maximum.death());
        }
        for (List<CurvePoint> saddles : landscape.saddles(from, to)) {
            lines.add(new Line(Stability.UNSTABLE, new PointList(saddles, regime)));
        }
        return List.copyOf(lines);
    }

    private void add(List<SolutionBranch> lines, Stability stability, LocalMaximum maximum, double start, double end) {
        double low = Math.max(from, start);
        double high = Math.min(to, end);
        if (high > low * (1 + Route.SAME_ALPHA)) {
            List<CurvePoint> points =
                    alphas(low, high).<CurvePoint>mapToObj(maximum::at).toList();
            lines.add(new Line(stability, new PointList(points, regime)));
        }
    }

    /** Dense on a linear and on a log axis, and densest at the start, where a spinodal makes the line vertical. */
    private static DoubleStream alphas(double low, double high) {
        DoubleStream linear =
                Arrays.stream(Spacing.even(0, 1, POINTS)).map(t -> t == 1 ? high : low + (high - low) * t * t);
        double[] logarithmic = low > 0 ? Spacing.logarithmic(low, high, POINTS) : new double[0];
        return DoubleStream.concat(linear, Arrays.stream(logarithmic)).sorted().distinct();
    }
}
