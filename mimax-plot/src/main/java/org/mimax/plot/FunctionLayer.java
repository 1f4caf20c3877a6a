package org.mimax.plot;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** A formula, over the whole horizontal axis. */
record FunctionLayer(String label, DoubleUnaryOperator function) implements Layer {
    @Override
    public void draw(Pen pen, Drawing drawing) {
        Frame.Scale axis = drawing.frame.across;
        if (Double.isNaN(axis.from())) {
            throw new IllegalArgumentException(
                    "a formula needs the ends of the horizontal axis: call xRange(from, to)");
        }
        List<Trace.Spot> spots = Arrays.stream(Layer.samples(axis, axis.from(), axis.to()))
                .mapToObj(x -> new Trace.Spot(x, function.applyAsDouble(x)))
                .toList();
        drawing.add(Trace.line(label, pen.colour(), pen.stroke(), spots));
    }
}
