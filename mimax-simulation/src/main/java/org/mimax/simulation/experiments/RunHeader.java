package org.mimax.simulation.experiments;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.Prior;
import org.mimax.api.internal.Range;
import org.mimax.simulation.learners.Imax;
import org.mimax.simulation.teachers.Classes;
import org.mimax.simulation.teachers.Side;
import org.mimax.simulation.teachers.TeacherEnsemble;

/** The lines at the head of a trials file: its format, all that defines the run, and the trials that were asked for. */
public record RunHeader(Map<String, String> identity, TrialPlan plan) {
    static final String OPENING = "# mimax trials, format ";
    private static final int FORMAT = 3;
    static final List<String> OPENINGS = List.of(OPENING + 1, OPENING + 2, OPENING + FORMAT);

    private static final String EXACT = "exact";
    private static final String KNOWN = "known";
    private static final String ASSUMED_NOISE = "assumed noise";

    /** Before format 3 the gain of imax stopped early, and its trials must not be mixed with later ones. */
    private static final String GAIN = "gain";

    private static final Pattern LINE = Pattern.compile("^# ([a-z0-9 ]+): (.*)");

    public static RunHeader of(
            LearnerLine learner, OptionalDouble assumedNoise, TeacherEnsemble teachers, long seed, TrialPlan plan) {
        Map<String, String> identity = new LinkedHashMap<>();
        identity.put("learner", learner.text());
        if (learner.algorithm() instanceof Imax) {
            identity.put(GAIN, "adaptive");
        }
        assumedNoise.ifPresent(noise -> identity.put(ASSUMED_NOISE, String.valueOf(noise)));
        identity.put(
                "inputs",
                words(Stream.of(teachers.first().inputs(), teachers.second().inputs())));
        if (teachers.views() > 2) {
            identity.put("copies", words(Stream.of(teachers.copies1(), teachers.copies2())));
        }
        identity.put("hidden units", String.valueOf(teachers.hiddenUnits()));
        if (teachers.exact()) {
            identity.put("theory", EXACT);
        }
        identity.put("prior 1", text(teachers.first().prior()));
        identity.put(
                "prior 2",
                teachers.second().known() ? KNOWN : text(teachers.second().prior()));
        identity.put("classes", String.valueOf(teachers.classes().count()));
        identity.put("class share", String.valueOf(teachers.classes().share()));
        identity.put("noise", String.valueOf(teachers.noise()));
        if (teachers.correlation() > 0) {
            identity.put("correlation", String.valueOf(teachers.correlation()));
        }
        identity.put("labels", String.valueOf(teachers.labels()));
        identity.put("seed", String.valueOf(seed));
        return new RunHeader(identity, plan);
    }

    /** The eigenvalues of a spectrum, or the probability, mean and variance of each component of a mixture. */
    private static String text(Prior prior) {
        DoubleStream numbers = prior.isGaussian()
                ? Arrays.stream(prior.eigenvalues())
                : prior.components().stream()
                        .flatMapToDouble(c -> DoubleStream.of(c.probability(), c.mean(), c.variance()));
        return (prior.isGaussian() ? "spectrum " : "mixture ") + words(numbers.boxed());
    }

    private static String words(Stream<? extends Number> numbers) {
        return numbers.map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static Prior prior(String text) {
        double[] numbers = Arrays.stream(text.split(" ", -1))
                .skip(1)
                .mapToDouble(Double::parseDouble)
                .toArray();
        if (text.startsWith("spectrum")) {
            return numbers.length == 1 ? Prior.gaussian() : Prior.correlated(numbers);
        }
        IntFunction<double[]> third = first -> IntStream.range(0, numbers.length / 3)
                .mapToDouble(k -> numbers[3 * k + first])
                .toArray();
        return Prior.mixture("mixture", third.apply(1), third.apply(2), third.apply(0));
    }

    public LearnerLine learner() {
        return LearnerLine.parse(get("learner"));
    }

    public OptionalDouble assumedNoise() {
        return Stream.ofNullable(identity.get(ASSUMED_NOISE))
                .mapToDouble(Double::parseDouble)
                .findAny();
    }

    /** This run as a file holds it. If that has all of its trials already, it does not matter which gain they had. */
    RunHeader storedIn(TrialsContent file) {
        Map<String, String> own = new LinkedHashMap<>(identity);
        own.keySet()
                .removeIf(key -> key.equals(GAIN)
                        && !file.header().identity.containsKey(GAIN)
                        && file.rows().keySet().containsAll(plan.keys()));
        return new RunHeader(own, plan);
    }

    private String get(String key) {
        return Optional.ofNullable(identity.get(key))
                .orElseThrow(() -> new IllegalArgumentException("its head lacks the line '# " + key + ": ...'"));
    }

    public TeacherEnsemble teachers() {
        List<Integer> inputs = integers(get("inputs"));
        List<Integer> copies = integers(stated("copies"));
        return new TeacherEnsemble(
                Integer.parseInt(get("hidden units")),
                EXACT.equals(identity.get("theory")),
                new Side(prior(get("prior 1")), inputs.get(0)),
                get("prior 2").equals(KNOWN)
                        ? Side.known(Classes.BALANCED)
                        : new Side(prior(get("prior 2")), inputs.get(inputs.size() - 1)),
                new Classes(Integer.parseInt(get("classes")), Double.parseDouble(get("class share"))),
                Double.parseDouble(get("noise")),
                Double.parseDouble(get("labels")),
                copies.get(0),
                copies.get(copies.size() - 1),
                Double.parseDouble(stated("correlation")));
    }

    private static List<Integer> integers(String text) {
        return Arrays.stream(text.split(" ", -1)).map(Integer::valueOf).toList();
    }

    /** How another run differs from this one, if it does. */
    Optional<String> difference(RunHeader other) {
        UnaryOperator<String> brief = text -> text.length() > 60 ? text.substring(0, 60) + "..." : text;
        return Stream.concat(identity.keySet().stream(), other.identity.keySet().stream())
                .filter(key -> !Objects.equals(identity.get(key), other.identity.get(key)))
                .findFirst()
                .map(key -> "it has " + key + " '" + brief.apply(other.stated(key)) + "', and not '"
                        + brief.apply(stated(key)) + "'");
    }

    /** What a missing line means. */
    private String stated(String key) {
        return identity.getOrDefault(
                key,
                Map.of(
                                "theory",
                                "eq. (11), as for the networks approximate-committee:K",
                                "copies",
                                "1 1",
                                "correlation",
                                "0",
                                GAIN,
                                "fixed, as before 0.4.0",
                                ASSUMED_NOISE,
                                "that of the teachers")
                        .getOrDefault(key, ""));
    }

    /** All lines up to the names of the columns. */
    String text() {
        StringBuilder text = new StringBuilder(OPENING + FORMAT + "\n");
        identity.forEach((key, value) -> text.append("# " + key + ": " + value + "\n"));
        return text + "# trials: " + plan.trials() + "\n# pairs: " + words(plan.sizes().stream()) + "\n"
                + TrialRow.COLUMNS + "\n";
    }

    /** From the lines after the first. */
    static RunHeader parse(List<String> lines) {
        Map<String, String> values = new LinkedHashMap<>();
        lines.stream().flatMap(line -> LINE.matcher(line).results()).forEach(m -> values.put(m.group(1), m.group(2)));
        RunHeader all = new RunHeader(values, new TrialPlan(List.of(), 0));
        TrialPlan plan = new TrialPlan(integers(all.get("pairs")), Integer.parseInt(all.get("trials")));
        Range.of("trials over all alphas", 1, 1e6)
                .check((double) plan.trials() * plan.sizes().size());
        values.keySet().removeAll(List.of("pairs", "trials"));
        return new RunHeader(values, plan);
    }
}
