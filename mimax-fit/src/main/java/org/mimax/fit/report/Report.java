package org.mimax.fit.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;
import org.mimax.fit.model.FittedModel;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.Names;
import org.mimax.fit.validation.Score;
import org.mimax.fit.validation.ValidatedFit;

/** A fit in words. */
public record Report(
        FittedModel model, Description description, ValidatedFit fit, BiFunction<String, Object, String> wording) {
    /** Straight boundaries that find less than this share of the most information have found little. */
    private static final double LITTLE = 0.1;

    /** So many columns of the metadata are listed, each with its closest class if the two have at least this correlation. */
    private static final int ASSOCIATIONS = 8;

    private static final double NOTABLE = 0.3;

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    public String text() {
        return Stream.of(
                        reading(),
                        verdict(),
                        choice(),
                        classes(),
                        metadata(),
                        Stream.concat(agreement(), labels()),
                        curve())
                .map(part -> part.collect(Collectors.joining("\n")))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n", "", "\n"));
    }

    private Stream<String> reading() {
        Stream<String> views = IntStream.range(0, model.views().size())
                .mapToObj(v -> format(
                        "  view %d: %s%d columns used",
                        v + 1,
                        model.views().get(v).name().matches("view \\d+")
                                ? ""
                                : Text.printable(model.views().get(v).name()) + ", ",
                        model.views().get(v).features().stream()
                                .map(Feature::position)
                                .distinct()
                                .count()));
        return Stream.of(
                        Stream.of(format(
                                "Read %d rows of %d views.",
                                description.rows, model.views().size())),
                        views,
                        Stream.of("  " + Text.printable(description.pairing)).filter(line -> !line.isBlank()),
                        description.notices.stream().map(notice -> "  " + Text.printable(notice.worded(wording))))
                .flatMap(lines -> lines);
    }

    private Stream<String> verdict() {
        FittedModel.Summary report = model.summary();
        List<String> lines = new ArrayList<>();
        lines.add(Text.printable(fit.verdict().sentence().worded(wording)));
        lines.add(format(
                "On held-out rows, the views' classes share %.2f bits of at most %.2f (95%% interval %.2f to %.2f)%s.",
                bits(report.mutualInformation()),
                bits(Math.log(model.classNames().size())),
                bits(fit.interval().get(0)),
                bits(fit.interval().get(1)),
                chance("%.2f", bits(report.chanceInformation()))));
        if (fit.isCurved()) {
            lines.add("The boundaries are curved.");
        } else if (fit.scores().stream().noneMatch(Score::curved)
                && report.mutualInformation() - report.chanceInformation()
                        < LITTLE * Math.log(model.classNames().size())) {
            lines.add("A curved boundary may find more: try " + wording.apply("boundary", "best") + ".");
        }
        description.warnings.stream()
                .filter(warning -> !warning.equals(fit.verdict().sentence()))
                .forEach(warning -> lines.add(warning.worded(wording)));
        return lines.stream();
    }

    /** The chance level is that of independent rows. Series and groups can exceed it by far, so it would mislead where the test found nothing. */
    private String chance(String pattern, double level) {
        return fit.verdict().isShared() ? "; chance gives " + format(pattern, level) : "";
    }

    private static double bits(double nats) {
        return nats / Math.log(2);
    }

    private Stream<String> choice() {
        List<Score> scores = fit.scores();
        return scores.stream()
                .filter(fit::isChosen)
                .flatMap(best -> Stream.of(
                                Stream.of(
                                        "The number of classes is chosen by the product of the shared bits and how well repeated fits agree:",
                                        "classes  boundary  bits beyond chance  refits agree  product"),
                                scores.stream()
                                        .map(own -> format(
                                                "%7d  %-8s  %18.2f  %12s  %7.2f%s",
                                                own.classes(),
                                                own.curved() ? "curved" : "linear",
                                                bits(Math.max(0, own.information())),
                                                fit.stability().isPresent()
                                                        ? format("%.2f", Math.max(0, own.stability()))
                                                        : "",
                                                bits(own.merit()),
                                                own.equals(best)
                                                        ? "  chosen"
                                                        : !own.isFilled()
                                                                ? "  leaves a class empty"
                                                                : own.merit() > best.merit()
                                                                                && own.curved() == best.curved()
                                                                        ? "  has an unstable class"
                                                                        : "")),
                                doubts(best))
                        .flatMap(lines -> lines));
    }

    private Stream<String> doubts(Score best) {
        List<Integer> rivals = best.rivals(fit.scores());
        IntSummaryStatistics tried =
                fit.scores().stream().mapToInt(Score::classes).summaryStatistics();
        List<String> lines = new ArrayList<>();
        if (!rivals.isEmpty()) {
            lines.add("No number is clearly best: "
                    + rivals.stream().map(String::valueOf).collect(Collectors.joining(", "))
                    + " would do about as well as " + best.classes() + ".");
        }
        if (best.classes() == tried.getMax() && tried.getMin() < tried.getMax()) {
            lines.add("That is the end of the range, so more classes may do better still.");
        }
        return lines.stream();
    }

    private Stream<String> classes() {
        List<String> names = model.classNames().stream().map(Text::printable).toList();
        String name =
                "%-" + Math.max(5, names.stream().mapToInt(String::length).max().orElse(0)) + "s";
        return Stream.concat(
                Stream.of(format(
                        name + " %8s %6s%s  %s",
                        "class",
                        "rows",
                        "share",
                        fit.stability().isPresent() ? "  stability" : "",
                        "markers")),
                IntStream.range(0, names.size())
                        .mapToObj(c -> format(
                                        name + " %8d %5.1f%%%s  %s",
                                        names.get(c),
                                        description.sizes[c],
                                        100.0
                                                * description.sizes[c]
                                                / Arrays.stream(description.sizes)
                                                        .sum(),
                                        fit.stability()
                                                .map(own -> format(
                                                        "%11.2f", Math.floor(100 * own.ofClasses[c] + 1e-9) / 100))
                                                .orElse(""),
                                        description.markers.get(c))
                                .stripTrailing()));
    }

    private Stream<String> metadata() {
        List<Association> all = description.associations;
        int width = all.stream()
                .limit(ASSOCIATIONS)
                .mapToInt(own -> Names.quoted(own.column()).length())
                .max()
                .orElse(0);
        return all.isEmpty()
                ? Stream.empty()
                : Stream.of(
                                Stream.of("How strongly the metadata go with the classes, from 0 to 1:"),
                                all.stream()
                                        .limit(ASSOCIATIONS)
                                        .map(own -> format(
                                                        "  %-" + width + "s  %.2f  %s",
                                                        Names.quoted(own.column()),
                                                        own.strength(),
                                                        own.strength() > 0 && own.closest() >= NOTABLE
                                                                ? own.example()
                                                                : "")
                                                .stripTrailing()),
                                Stream.of("  and " + (all.size() - ASSOCIATIONS) + " weaker columns")
                                        .filter(line -> all.size() > ASSOCIATIONS),
                                Stream.of("If a strong one is only a batch, fit again with "
                                                + wording.apply("remove", "COLUMN") + ".")
                                        .filter(line -> all.get(0).closest() >= NOTABLE))
                        .flatMap(lines -> lines);
    }

    private Stream<String> agreement() {
        int views = model.views().size();
        BiFunction<Integer, Integer, String> percent =
                (a, b) -> fit.agreement(a, b).isEmpty()
                        ? "no rows in common"
                        : format("%.1f%%", 100 * fit.agreement(a, b).agreement());
        if (views == 2) {
            return Stream.of(format(
                    "The two views agree on %s of the held-out rows%s.",
                    percent.apply(0, 1),
                    chance(
                            "%.1f%%",
                            100 * Dense.dot(fit.agreement(0, 1).firstShares, fit.agreement(0, 1).secondShares))));
        }
        return Stream.concat(
                Stream.of("How often two views agree on the held-out rows:"),
                IntStream.range(1, views)
                        .mapToObj(a -> IntStream.range(0, a)
                                .mapToObj(b -> format(
                                        "%s: %s",
                                        Text.printable(model.viewNames().get(b)), percent.apply(a, b)))
                                .collect(Collectors.joining(
                                        ", with ",
                                        "  " + Text.printable(model.viewNames().get(a)) + " with ",
                                        ""))));
    }

    private Stream<String> labels() {
        return Stream.of(format(
                        "%d of %d labelled rows got the class of their label from fits that had not seen them.",
                        fit.accuracy().right(), fit.accuracy().rows()))
                .filter(line -> fit.accuracy().rows() > 0);
    }

    private Stream<String> curve() {
        return fit.learningCurve().isEmpty()
                ? Stream.empty()
                : Stream.concat(
                        Stream.of("Would more rows help? The held-out information, by the rows fitted:"),
                        fit.learningCurve().entrySet().stream()
                                .map(entry -> format("%10d rows: %.2f bits", entry.getKey(), bits(entry.getValue()))));
    }
}
