package org.mimax.simulation.experiments;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mimax.api.Loss;
import org.mimax.api.Student;
import org.mimax.api.internal.Range;
import org.mimax.simulation.amp.Initialisations;
import org.mimax.simulation.amp.MessagePassing;
import org.mimax.simulation.amp.Online;
import org.mimax.simulation.learners.Algorithm;
import org.mimax.simulation.learners.Cca;
import org.mimax.simulation.learners.Gibbs;
import org.mimax.simulation.learners.Imax;
import org.mimax.simulation.learners.OwnAlgorithm;
import org.mimax.simulation.learners.Spectral;
import org.mimax.simulation.learners.Training;

/**
 * How a trials file names its learner. The words belong to its format, and are those of {@link #GRAMMAR}: amp and imax state
 * their units unless there is one, gibbs its population and sweeps if they were chosen, online its overlap if it has one, and any learner its limit if that was chosen.
 */
public record LearnerLine(Algorithm algorithm, OptionalInt iterations) {
    private static final String AGREEMENT = " of the agreement";
    private static final String FREE = " with free weights";
    private static final String INFORMED = " from the teacher";
    private static final String OVERLAP = " from the overlap ";
    private static final String TRAINING = "training of ";

    /** It starts the name of a user's learner. */
    public static final String OWN = "own ";

    private static final Pattern BUILT_IN_LOSS = Pattern.compile(
            TRAINING + "(agreement|tanh|quadratic:(?<b>\\S+))"
                    + " (with the ridge (?<ridge>\\S+)|at the gains? (?<first>\\S+)( and (?<second>\\S+))?)( of at most (?<limit>\\d+) iterations)?");

    private static final Pattern GRAMMAR = Pattern.compile("(?<name>[a-z]+)(\\((?<size>\\d+)(, (?<sweeps>\\d+))?\\))?"
            + ("(?<agreement>" + AGREEMENT + ")?(?<free>" + FREE + ")?(?<informed>" + INFORMED + ")?" + "(" + OVERLAP
                    + "(?<overlap>[0-9.E-]+))?( of at most (?<limit>\\d+) iterations)?"));

    private static final Map<String, Algorithm> BY_NAME = Map.of(
            "amp",
            new MessagePassing(),
            "cca",
            new Cca(),
            "gibbs",
            new Gibbs(Optional.empty()),
            "imax",
            new Imax(1, false, true),
            "online",
            new Online(OptionalDouble.empty()),
            "spectral",
            new Spectral());

    public String text() {
        return description() + (iterations.isPresent() ? " of at most " + iterations.getAsInt() + " iterations" : "");
    }

    private String description() {
        if (algorithm instanceof Training training) {
            return TRAINING + training.student();
        }
        if (algorithm instanceof OwnAlgorithm own) {
            return own.name();
        }
        String text = BY_NAME.keySet().stream()
                .filter(name -> algorithm.getClass().isInstance(BY_NAME.get(name)))
                .findAny()
                .orElseThrow();
        if (algorithm instanceof Imax imax) {
            text += units(imax.hiddenUnits()) + (imax.agreement() ? AGREEMENT : "") + (imax.orthonormal() ? "" : FREE);
        } else if (algorithm instanceof MessagePassing amp) {
            text += units(amp.hiddenUnits()) + (amp.isInformed() ? INFORMED : "");
        } else if (algorithm instanceof Online online) {
            text += online.overlap().isPresent() ? OVERLAP + online.overlap().getAsDouble() : "";
        } else if (algorithm instanceof Gibbs gibbs) {
            text += gibbs.chosen()
                    .map(e -> "(" + e.population() + ", " + e.sweeps() + ")")
                    .orElse("");
        }
        return text;
    }

    private static String units(int count) {
        return count == 1 ? "" : "(" + count + ")";
    }

    /** Refuses whatever {@link #text()} would not have written. */
    static LearnerLine parse(String text) {
        Matcher training = BUILT_IN_LOSS.matcher(text);
        if (training.matches()) {
            return new LearnerLine(new Training(student(training)), number(training, "limit"));
        }
        if (text.startsWith(OWN) || text.startsWith(TRAINING)) {
            return new LearnerLine(OwnAlgorithm.named(text), OptionalInt.empty());
        }
        Matcher words = GRAMMAR.matcher(text);
        return Optional.ofNullable(words.matches() ? BY_NAME.get(words.group("name")) : null)
                .map(plain -> new LearnerLine(withOptions(plain, words), number(words, "limit")))
                .filter(line -> line.text().equals(text))
                .orElseThrow(() -> new IllegalArgumentException("there is no learner '" + text + "'"));
    }

    private static Student student(Matcher words) {
        ToDoubleFunction<String> number = group -> Double.parseDouble(words.group(group));
        Loss loss = words.group("b") != null
                ? Loss.quadratic(number.applyAsDouble("b"))
                : words.group(1).equals("tanh") ? Loss.tanh() : Loss.agreement();
        return words.group("ridge") != null
                ? Student.withRidge(loss, number.applyAsDouble("ridge"))
                : Student.atGains(
                        loss,
                        number.applyAsDouble("first"),
                        number.applyAsDouble(words.group("second") == null ? "first" : "second"));
    }

    private static Algorithm withOptions(Algorithm plain, Matcher words) {
        int size = number(words, "size").orElse(1);
        if (plain instanceof Imax) {
            return new Imax(size, words.group("agreement") != null, words.group("free") == null);
        }
        if (plain instanceof MessagePassing) {
            return new MessagePassing(
                    size, words.group("informed") == null ? Initialisations.RANDOM : Initialisations.TEACHER);
        }
        if (plain instanceof Online) {
            return new Online(Stream.ofNullable(words.group("overlap"))
                    .mapToDouble(Double::parseDouble)
                    .map(Range.FIRST_OVERLAP::check)
                    .findAny());
        }
        OptionalInt sweeps = number(words, "sweeps");
        return sweeps.isEmpty() ? plain : new Gibbs(Optional.of(new Gibbs.Effort(size, sweeps.getAsInt())));
    }

    private static OptionalInt number(Matcher words, String group) {
        return Stream.ofNullable(words.group(group)).mapToInt(Integer::parseInt).findAny();
    }
}
