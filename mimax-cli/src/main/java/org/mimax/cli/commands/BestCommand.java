package org.mimax.cli.commands;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.mimax.api.BestStudent;
import org.mimax.api.View;
import org.mimax.cli.options.Alphas;
import org.mimax.cli.options.Converters;
import org.mimax.cli.options.NetworkNames;
import org.mimax.cli.options.RegimeName;
import org.mimax.cli.options.Spelling;
import org.mimax.cli.options.StudentOptions;
import org.mimax.cli.options.TaskOptions;
import org.mimax.cli.output.Output;
import org.mimax.theory.Setting;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "best",
        description = {
            "Print the best gain, ridge or beta of a student, and its distance from the Bayes error, as CSV.",
            "Only students whose theory is stable are compared. The column limited_by is empty at a true minimum of the error. It says stability where the theory fails just beyond, and range at an end of the search."
        },
        footer =
                "  mimax best --networks perceptron,perceptron --scaling per-input --noise 0.1 --student tanh --alpha 10,20")
public final class BestCommand implements Callable<Integer> {
    @Option(
            names = "--networks",
            required = true,
            paramLabel = "FIRST,SECOND",
            description = "perceptron,perceptron; for gibbs, one may be known.")
    private NetworkNames networks;

    @Option(names = "--scaling", required = true, paramLabel = "REGIME", description = RegimeName.HELP)
    private RegimeName scaling;

    @Option(names = "--noise", paramLabel = "ETA", description = TaskOptions.NOISE_HELP)
    private double noise;

    @Option(names = "--student", required = true, paramLabel = "NAME", description = "agreement, tanh or gibbs.")
    private String student = "";

    @Option(
            names = "--ridge",
            description = "Vary the ridge of agreement or tanh, in place of the gain. It takes no value here.")
    private boolean ridge;

    @Option(names = "--alpha", required = true, paramLabel = "VALUES", description = Alphas.HELP)
    private Alphas alphas;

    @Override
    public Integer call() {
        if (student.strip().toLowerCase(Locale.ROOT).startsWith("quadratic")) {
            throw new IllegalArgumentException(
                    "--student: the quadratic loss needs no search, since its best b is 2(1 - 2 noise)/pi at any gain");
        }
        String kind = Converters.blaming(
                "--student", () -> Spelling.match("student", student, List.of("agreement", "tanh", "gibbs")));
        boolean isGibbs = kind.equals("gibbs");
        if (isGibbs && ridge) {
            throw new IllegalArgumentException("--ridge needs --student agreement or --student tanh");
        }
        Setting plain = Converters.blaming("--scaling", () -> networks.pair().scaling(scaling.regime()));
        Setting setting = Converters.blaming("--noise", () -> plain.noise(noise));
        List<BestStudent> rows = Arrays.stream(alphas.toArray())
                .mapToObj(alpha -> isGibbs
                        ? setting.bestBeta(alpha)
                        : ridge
                                ? setting.bestRidge(StudentOptions.loss(kind), alpha)
                                : setting.bestGain(StudentOptions.loss(kind), alpha))
                .toList();
        Output.line(
                "alpha,%s,error1,error2,excess1,excess2,replicon,limited_by",
                isGibbs ? "beta" : ridge ? "ridge" : "gain");
        rows.forEach(best -> Output.line(
                "%s,%s,%s,%s,%s,%s,%s,%s",
                best.point().alpha(),
                best.value(),
                best.point().first().error(),
                best.point().second().error(),
                best.excess(View.FIRST),
                best.excess(View.SECOND),
                best.point().replicon(),
                best.limit() == BestStudent.Limit.NONE
                        ? ""
                        : best.limit().name().toLowerCase(Locale.ROOT)));
        return 0;
    }
}
