package org.mimax.fit.features;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.fit.table.ViewData;

/** How a view is prepared for the ridge: steps in their order, and then a decomposition. */
public record Pipeline(
        ViewData view, List<FeatureStep.Trainer> trainers, Function<double[][], Decomposition> decomposer) {
    /** What it made of some rows. */
    public record Trained(List<FeatureStep> steps, Decomposition decomposition) {}

    public static Pipeline linear(ViewData view) {
        return new Pipeline(view, List.of(Scaling::train), Decomposition::exact);
    }

    public Trained train(int[] rows) {
        List<double[]> columns = new ArrayList<>();
        IntStream.range(0, view.width()).forEach(j -> columns.add(Dense.pick(view.column(j), rows)));
        List<FeatureStep> steps =
                trainers.stream().map(trainer -> trainer.train(columns)).toList();
        double[][] features = Dense.transpose(columns.toArray(double[][]::new));
        columns.clear(); // the decomposition needs their room
        return new Trained(steps, decomposer.apply(features));
    }
}
