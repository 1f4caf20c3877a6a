package org.mimax.cli.commands;

import static org.mimax.theory.Mimax.committee;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perWeight;
import static org.mimax.theory.Mimax.perceptron;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.mimax.api.LearningCurve;
import org.mimax.api.Table;
import org.mimax.api.View;
import org.mimax.plot.Plots;

/** Draws the paper's figs. 1a and 1b, and writes their data. */
public final class ReproducedFigures {
    private ReproducedFigures() {}

    public static void write(Path given) throws IOException {
        Path directory = Files.createDirectories(given.toAbsolutePath());
        perceptrons(directory);
        committees(directory);
    }

    private static void perceptrons(Path directory) throws IOException {
        LearningCurve curve =
                networks(perceptron(), perceptron()).scaling(perInput(10)).curve();
        curve.sample(0, 5, 501).writeCsv(directory.resolve("figure1a.csv"));
        Plots.curves(0, 5)
                .add("ε₁, larger network", curve, View.FIRST)
                .add("ε₂, smaller network", curve, View.SECOND)
                .title("Two perceptrons, N₁/N₂ = 10")
                .save(directory.resolve("figure1a.png"));
    }

    private static void committees(Path directory) throws IOException {
        LearningCurve upper =
                networks(committee(), committee()).scaling(perInput(1)).curve();
        LearningCurve lower =
                networks(committee(), committee()).scaling(perWeight(1)).curve();
        // Both sides of the jump are rows, so that any plot of the data shows it.
        double jump = lower.transitions().get(0).alpha();
        double[] alphas = DoubleStream.concat(
                        IntStream.rangeClosed(0, 400).mapToDouble(i -> i / 10.0),
                        DoubleStream.of(Math.nextDown(jump), jump))
                .sorted()
                .toArray();
        Table data = out -> {
            out.append("alpha,error_per_input,error_per_weight\n");
            for (double alpha : alphas) {
                out.append(alpha + "," + upper.at(alpha).first().error() + ","
                        + lower.at(alpha).first().error() + "\n");
            }
        };
        data.writeCsv(directory.resolve("figure1b.csv"));
        Plots.curves(0, 40)
                .add("α = P/N₁", upper, View.FIRST)
                .add("α = P/(K₁N₁)", lower, View.FIRST)
                .title("Two equal large committees, ε₁ = ε₂")
                .save(directory.resolve("figure1b.png"));
    }
}
