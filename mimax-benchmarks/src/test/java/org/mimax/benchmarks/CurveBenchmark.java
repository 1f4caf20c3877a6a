package org.mimax.benchmarks;

import static org.mimax.theory.Mimax.binaryPerceptron;
import static org.mimax.theory.Mimax.committee;
import static org.mimax.theory.Mimax.exactCommittee;
import static org.mimax.theory.Mimax.geometricMean;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perWeight;
import static org.mimax.theory.Mimax.perWeightOfSecond;
import static org.mimax.theory.Mimax.perceptron;
import static org.mimax.theory.Mimax.sparsePerceptron;

import java.util.List;
import java.util.SplittableRandom;
import org.mimax.api.CurvePoint;
import org.mimax.api.LearningCurve;
import org.mimax.theory.Setting;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Points and whole curves in the paper's five settings, and in the extensions. Both errors of every point are read. */
@State(Scope.Benchmark)
public class CurveBenchmark {
    private static final int POINTS = 1000;

    @Param({
        "perceptrons",
        "perceptron-limit",
        "committees-per-input",
        "committees-per-weight",
        "committee-limit",
        "exact-committees",
        "binary",
        "sparse",
        "spectrum",
        "labels",
        "share-0.1",
        "share-0.001",
        "classes-10",
        "views-3",
        "views-2000"
    })
    public String setting;

    private LearningCurve curve;
    private double from;
    private double to;
    private double[] randomAlphas;

    /** Each range starts at the first transition, since the flat part before it costs next to nothing. */
    @Setup
    public void build() {
        Setting plain = networks(perceptron(), perceptron()).scaling(perInput(10));
        curve = (switch (setting) {
                    case "perceptrons" -> plain;
                    case "binary" -> networks(binaryPerceptron(), perceptron()).scaling(perInput(10));
                    case "sparse" ->
                        networks(sparsePerceptron(0.1), sparsePerceptron(0.1)).scaling(perInput(10));
                    case "spectrum" ->
                        networks(BuildBenchmark.powerLaw(1000), BuildBenchmark.powerLaw(1000))
                                .scaling(perInput(10));
                    case "labels" -> plain.labels(0.1);
                    case "share-0.1" -> plain.classShare(0.1);
                    case "share-0.001" -> plain.classShare(0.001);
                    case "views-3" -> plain.copies(1, 2);
                    case "views-2000" -> plain.copies(1000, 1000);
                    case "classes-10" -> plain.classes(10);
                    case "perceptron-limit" ->
                        networks(perceptron(), perceptron()).scaling(geometricMean());
                    case "committees-per-input" ->
                        networks(committee(), committee()).scaling(perInput(1));
                    case "committees-per-weight" ->
                        networks(committee(), committee()).scaling(perWeight(1));
                    case "exact-committees" ->
                        networks(exactCommittee(3), exactCommittee(3)).scaling(perInput(1));
                    default -> networks(committee(), committee()).scaling(perWeightOfSecond());
                })
                .curve();
        from = curve.transitions().isEmpty() ? 1 : curve.transitions().get(0).alpha();
        to = 8 * from;
        randomAlphas = new SplittableRandom(3)
                .doubles(POINTS, 0, 4)
                .map(x -> from * Math.pow(10, x))
                .toArray();
    }

    static double sumOfErrors(List<CurvePoint> points) {
        double sum = 0;
        for (CurvePoint point : points) {
            sum += point.first().error() + point.second().error();
        }
        return sum;
    }

    @Benchmark
    @OperationsPerInvocation(POINTS)
    public double pointOfSample() {
        return sumOfErrors(curve.sample(from, to, POINTS));
    }

    @Benchmark
    @OperationsPerInvocation(POINTS)
    public double loneAt() {
        double sum = 0;
        for (double alpha : randomAlphas) {
            sum += sumOfErrors(List.of(curve.at(alpha)));
        }
        return sum;
    }
}
