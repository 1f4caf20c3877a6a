package org.mimax.cli.options;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mimax.api.Loss;
import org.mimax.api.Student;
import picocli.CommandLine.Option;

/** The options that choose a student. */
public final class StudentOptions {
    @Option(
            names = "--student",
            paramLabel = "NAME",
            description =
                    "For two perceptrons: the minimiser of a loss, as agreement:GAIN, tanh:GAIN or quadratic:B; or gibbs:BETA, where BETA may be inf. Without it, a curve is that of the matched student.")
    private @Nullable String name;

    @Option(
            names = "--ridge",
            paramLabel = "GAMMA",
            description = "With --student agreement or tanh: a ridge in place of the gain.")
    private @Nullable Double ridge;

    public static Loss loss(String kind) {
        return kind.equals("tanh") ? Loss.tanh() : Loss.agreement();
    }

    /** The student, if one was named. */
    public Optional<Student> student() {
        if (name == null && ridge != null) {
            throw new IllegalArgumentException("--ridge needs --student agreement or --student tanh");
        }
        return Optional.ofNullable(name).map(text -> Converters.blaming("--student", () -> parse(text)));
    }

    /** The student, if one was named and is not the matched one. */
    public Optional<Student> unmatched() {
        return student().filter(own -> !own.equals(Student.matched()));
    }

    private Student parse(String text) {
        String[] parts = text.strip().split(":", 2);
        String kind =
                Spelling.match("student", parts[0], List.of("matched", "agreement", "tanh", "quadratic", "gibbs"));
        boolean hasGain = kind.equals("agreement") || kind.equals("tanh");
        if (ridge != null) {
            if (!hasGain || parts.length > 1) {
                throw new IllegalArgumentException(
                        "--ridge takes the place of a gain, so it needs agreement or tanh without a number");
            }
            return Student.withRidge(loss(kind), ridge);
        }
        if (kind.equals("matched") == (parts.length > 1)) {
            throw new IllegalArgumentException(
                    "write matched, agreement:GAIN, tanh:GAIN, quadratic:B or gibbs:BETA, or give agreement or tanh a --ridge");
        }
        if (kind.equals("matched")) {
            return Student.matched();
        }
        double value =
                parts[1].matches("(?i)inf(inity)?") ? Double.POSITIVE_INFINITY : new OptionText(parts[1]).number();
        return hasGain
                ? Student.atGain(loss(kind), value)
                : kind.equals("gibbs") ? Student.gibbs(value) : Student.atGain(Loss.quadratic(value), 1);
    }
}
