package org.mimax.benchmarks;

import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perceptron;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.mimax.api.LearningCurve;
import org.mimax.api.Loss;
import org.mimax.api.Student;
import org.mimax.data.InlierRange;
import org.mimax.theory.Setting;

/** Times the students' curves, with a noise of 0.1. Each figure is the median of five runs. */
public final class StudentSpeed {
    private StudentSpeed() {}

    private static double milliseconds(Runnable work) {
        return InlierRange.median(IntStream.range(0, 5)
                .mapToDouble(run -> {
                    long start = System.nanoTime();
                    work.run();
                    return (System.nanoTime() - start) / 1e6;
                })
                .toArray());
    }

    public static void main(String[] args) {
        System.out.println(
                "| student | ratio | building the curve | a point at alpha = 20 | building it, and 200 points up to 40 |");
        for (Student student : List.of(
                Student.gibbs(3),
                Student.atGain(Loss.quadratic(0.5), 1),
                Student.atGain(Loss.tanh(), 2),
                Student.atGain(Loss.agreement(), 2),
                Student.withRidge(Loss.agreement(), 0.2))) {
            for (int ratio : new int[] {1, 4}) {
                Setting setting = networks(perceptron(), perceptron())
                        .scaling(perInput(ratio))
                        .noise(0.1)
                        .student(student);
                LearningCurve curve = setting.curve();
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %d | %.0f ms | %.1f ms | %.1f s |%n",
                        student,
                        ratio,
                        milliseconds(setting::curve),
                        milliseconds(() -> curve.at(20)),
                        milliseconds(() -> setting.curve().sample(0, 40, 200)) / 1000);
            }
        }
    }
}
