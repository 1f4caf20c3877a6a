package org.mimax.plot;

import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** An error given by a formula. */
record FunctionLayer(String label, DoubleUnaryOperator error) implements Layer {
    @Override
    public void draw(Axes axes, Color colour, boolean allBranches, Drawing drawing) {
        List<Trace.Spot> spots = Arrays.stream(Layer.alphas(axes, axes.from(), axes.to()))
                .mapToObj(alpha -> new Trace.Spot(alpha, error.applyAsDouble(alpha)))
                .toList();
        drawing.add(Trace.line(label, colour, Trace.SOLID, spots));
    }
}
