package org.mimax.plot;

import java.awt.Color;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.mimax.api.CurvePoint;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.SolutionBranch;
import org.mimax.api.Transition;
import org.mimax.api.View;
import org.mimax.plot.Trace.Spot;

/** One error of a learning curve, dashed where replica symmetry fails. Its line breaks at every transition, so that a jump shows as a jump. */
record CurveLayer(String label, LearningCurve curve, View view, Estimator estimator, boolean allBranches)
        implements Layer {
    /** Points of an unstable solution are costly. */
    static final int UNSTABLE_POINTS = 20;

    CurveLayer {
        curve = curve.replicaSymmetric();
    }

    CurveLayer withBranches() {
        return new CurveLayer(label, curve, view, estimator, true);
    }

    @Override
    public Optional<String> alphaMeaning() {
        return Optional.of(curve.scaling().alphaMeaning());
    }

    @Override
    public void draw(Pen pen, Drawing drawing) {
        Frame.Scale axis = drawing.frame.across;
        Color colour = pen.colour();
        double start = axis.from();
        String name = label;
        for (Transition transition : curve.transitions()) {
            if (transition.alpha() > axis.from() && transition.alpha() <= axis.to()) {
                name = piece(name, pen, drawing, start, Math.nextDown(transition.alpha()));
                mark(transition, colour, drawing);
                start = transition.alpha();
            }
        }
        piece(name, pen, drawing, start, axis.to());
        if (allBranches) {
            curve.branches(axis.from(), axis.to()).forEach(branch -> draw(branch, colour, drawing));
        }
    }

    /** Draws the curve between two transitions. The first stable piece carries the name; this returns what is left for the next. */
    private String piece(String name, Pen pen, Drawing drawing, double from, double to) {
        Frame.Scale axis = drawing.frame.across;
        boolean stable = curve.at((from + to) / 2).isStable();
        double[] all = Layer.samples(axis, from, to);
        double[] alphas = stable
                ? all
                : IntStream.rangeClosed(0, UNSTABLE_POINTS)
                        .mapToDouble(k -> all[k * POINTS / UNSTABLE_POINTS])
                        .toArray();
        List<Spot> spots = spots(curve.at(alphas));
        if (stable || to == axis.to()) {
            drawing.add(Trace.line(name, pen.colour(), pen.stroke(), stable ? spots : List.of()));
        }
        if (!stable) {
            drawing.addWithKey("replica symmetry fails", Trace.line("", pen.colour(), Trace.DASHED, spots));
        }
        return stable ? "" : name;
    }

    private void mark(Transition transition, Color colour, Drawing drawing) {
        List<Spot> ends = spots(List.of(transition.before(), transition.after()));
        // A change of stability shows in the dashes.
        if (!transition.before().isStable() || !transition.after().isStable()) {
            return;
        }
        if (transition.isContinuous()) {
            drawing.addWithKey("onset", Trace.marks("", colour, SeriesMarkers.DIAMOND, ends));
        } else if (ends.get(0).y() != ends.get(1).y()) {
            drawing.addWithKey("jump", new Trace("", colour, Trace.THIN, SeriesMarkers.TRIANGLE_DOWN, ends));
        }
    }

    private void draw(SolutionBranch branch, Color colour, Drawing drawing) {
        switch (branch.stability()) {
            case METASTABLE ->
                drawing.addWithKey("metastable", Trace.line("", colour, Trace.DASHED, spots(branch.points())));
            case UNSTABLE ->
                drawing.addWithKey("unstable", Trace.line("", colour, Trace.DOTTED, spots(branch.points())));
            case STABLE -> {}
        }
    }

    private List<Spot> spots(List<CurvePoint> points) {
        return points.stream()
                .map(point -> new Spot(point.alpha(), point.network(view).error(estimator)))
                .toList();
    }
}
