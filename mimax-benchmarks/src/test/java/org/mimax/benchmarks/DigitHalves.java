package org.mimax.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.mimax.simulation.Fit;
import org.mimax.simulation.Learner;
import org.mimax.simulation.Learners;
import org.mimax.simulation.Network;
import org.mimax.simulation.PairedData;

/**
 * Measures the learners on the UCI optical digits: for each of the 45 pairs of classes, the left half of each image
 * against the right. Its argument is a CSV file with 64 pixel counts and the class in each row.
 */
public final class DigitHalves {
    private DigitHalves() {}

    public static void main(String[] args) throws IOException {
        List<double[]> images = Files.readAllLines(Path.of(args[0])).stream()
                .map(line -> Pattern.compile(",")
                        .splitAsStream(line)
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        for (Learner learner : List.of(Learners.amp(), Learners.cca(), Learners.imax())) {
            double total = 0;
            Map<Fit.Status, Integer> endings = new EnumMap<>(Fit.Status.class);
            for (int a = 0; a < 10; a++) {
                for (int b = a + 1; b < 10; b++) {
                    List<Double> classes = List.of((double) a, (double) b);
                    List<double[]> chosen = images.stream()
                            .filter(image -> classes.contains(image[64]))
                            .toList();
                    Fit fit = learner.seed(1).fit(PairedData.of(halves(chosen, 0), halves(chosen, 1)));
                    total += error(fit.first(), chosen, 0, a) + error(fit.second(), chosen, 1, a);
                    endings.merge(fit.status(), 1, Integer::sum);
                }
            }
            System.out.printf(Locale.ROOT, "%s: error %.4f, %s%n", learner, total / 90, endings);
        }
    }

    private static double[][] halves(List<double[]> images, int side) {
        return images.stream()
                .map(image -> IntStream.range(0, 64)
                        .filter(pixel -> pixel % 8 / 4 == side)
                        .mapToDouble(pixel -> image[pixel])
                        .toArray())
                .toArray(double[][]::new);
    }

    private static double error(Network network, List<double[]> images, int side, int positiveClass) {
        double[][] rows = halves(images, side);
        double wrong = IntStream.range(0, rows.length)
                .filter(i -> (network.output(rows[i]) > 0) != (images.get(i)[64] == positiveClass))
                .count();
        return Math.min(wrong, rows.length - wrong) / rows.length;
    }
}
