package org.mimax.cli.commands;

import static org.mimax.theory.Mimax.known;
import static org.mimax.theory.Mimax.perceptron;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.mimax.api.Architecture;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.NetworkState;
import org.mimax.api.OnePassCurve;
import org.mimax.api.Region;
import org.mimax.api.Stretch;
import org.mimax.api.Student;
import org.mimax.api.Transition;
import org.mimax.api.View;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Text;
import org.mimax.cli.options.Copies;
import org.mimax.cli.options.NetworkNames;
import org.mimax.cli.options.Sizes;
import org.mimax.cli.options.TaskOptions;
import org.mimax.simulation.CcaTheory;
import org.mimax.theory.Setting;

/** How many pairs it takes, in words: for the matched student, whose curve is given, and perhaps for another. */
record PairsAnswer(
        Setting setting,
        LearningCurve curve,
        Optional<Trained> trained,
        NetworkNames networks,
        Sizes inputs,
        TaskOptions task,
        double error) {
    record Trained(Student student, LearningCurve curve) {}

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        if (networks.hasFiniteCommittee()) {
            lines.add(
                    "All of this is an approximation, which asks for too many pairs: two committees of 3 jump, for example,"
                            + " at 63% of the pairs that it says. For an odd K up to 31, ask for exact-committee:K.");
        }
        if (!task.copies().equals(Copies.ONE_EACH)) {
            lines.add(format(
                    "A pair here is a record of %d views: %d like the first, and %d like the second.",
                    task.copies().first() + task.copies().second(),
                    task.copies().first(),
                    task.copies().second()));
        }
        trained.ifPresent(own -> lines.add("Each line is about the ideal learner, unless it names another."));
        lines.addAll(transitions());
        Map<String, LearningCurve> larger = withOneMoreView();
        Optional<OnePassCurve> once = onePass();
        for (View view : View.values()) {
            if (!networks.get(view).equals(known())) {
                lines.addAll(needs(view));
                double batch = curve.alphaFor(view, error, Estimator.BAYES).orElseThrow();
                // An error near ½ is within the luck of the start, which the batch is not credited with.
                once.map(own -> own.alphaFor(view, error, Estimator.BAYES))
                        .filter(needed -> needed > batch)
                        .ifPresent(
                                needed -> lines.add(
                                        "  about " + roughly(needed)
                                                + " pairs in one pass; that is a typical value, which the luck of a random start shifts"));
                if (batch > 0) {
                    larger.forEach((kind, own) -> lines.add(saving(view, kind, own)));
                }
            }
        }
        String shared = task.classes() > 2
                ? "one of " + task.classes() + " classes"
                : task.classShare() == 0.5 ? "one bit" : "one class of share " + plain(task.classShare());
        lines.add("Assumes many Gaussian inputs, views that share exactly "
                + (task.hasCorrelation() ? "one continuous feature" : shared + " (noise " + plain(task.noise()) + ")")
                + ", and replica symmetry.");
        return lines;
    }

    private boolean isEvenBit() {
        return task.classes() == 2 && task.classShare() == 0.5 && !task.hasCorrelation();
    }

    private boolean isPlain(Architecture... covered) {
        return Arrays.stream(View.values()).map(networks::get).allMatch(List.of(covered)::contains)
                && isEvenBit()
                && task.labels() == 0;
    }

    private Optional<OnePassCurve> onePass() {
        return isPlain(perceptron(), known())
                ? Optional.of(setting.onePass(1.0 / Math.max(2, inputs.first()), 1.0 / Math.max(2, inputs.second())))
                : Optional.empty();
    }

    /** By the kind of that view, where there are two. */
    private Map<String, LearningCurve> withOneMoreView() {
        Copies copies = task.copies();
        Map<String, LearningCurve> curves = new LinkedHashMap<>();
        boolean alike = networks.get(View.FIRST).equals(networks.get(View.SECOND)) && inputs.first() == inputs.second();
        if (isEvenBit() && copies.first() < Range.MOST_COPIES) {
            curves.put(
                    alike ? "" : " like the first",
                    setting.copies(copies.first() + 1, copies.second()).curve());
        }
        if (isEvenBit() && copies.second() < Range.MOST_COPIES) {
            curves.computeIfAbsent(
                    alike ? "" : " like the second",
                    kind -> setting.copies(copies.first(), copies.second() + 1).curve());
        }
        return curves;
    }

    private String saving(View view, String kind, LearningCurve larger) {
        String best = saved(view, curve, larger).orElseThrow();
        return "  one more view" + kind + " would save the Bayes-optimal estimator " + best
                + saved(view, curve.fromUninformedStart(), larger.fromUninformedStart())
                        .filter(own -> !own.equals(best))
                        .map(own -> "; and message passing " + own)
                        .orElse("");
    }

    private Optional<String> saved(View view, LearningCurve now, LearningCurve larger) {
        double before = now.alphaFor(view, error, Estimator.BAYES).orElse(Double.NaN);
        double saved = before - larger.alphaFor(view, error, Estimator.BAYES).orElse(Double.NaN);
        return Optional.of(
                        saved <= 1e-4 * before
                                ? "next to nothing"
                                : format("%s, or %.3g%%", pairs(saved), 100 * saved / before))
                .filter(words -> !Double.isNaN(saved));
    }

    private Optional<CcaTheory> cca() {
        boolean applies = isPlain(perceptron()) && task.copies().equals(Copies.ONE_EACH);
        return applies ? Optional.of(CcaTheory.of(inputs.first(), inputs.second(), task.noise())) : Optional.empty();
    }

    private List<String> transitions() {
        List<String> lines = new ArrayList<>();
        List<Transition> all = curve.transitions();
        if (task.labels() > 0) {
            lines.add(format(
                    "The %s labelled pairs alone give errors of %.3g and %.3g.",
                    plain(task.labels()),
                    curve.at(0).first().error(),
                    curve.at(0).second().error()));
        } else if (all.isEmpty() || all.get(0).before().potentialSlope() > 0) {
            lines.add("Learning starts with the first pair.");
        } else if (!all.get(0).isContinuous()) {
            lines.add(
                    "Nothing can be learnt from fewer than " + pairs(all.get(0).alpha()) + ".");
        }
        List<Stretch> hard = setting.regions().stream()
                .filter(stretch -> stretch.region() == Region.HARD)
                .toList();
        for (Transition transition : all) {
            boolean stuck = hard.stream()
                    .anyMatch(stretch -> Double.isInfinite(stretch.to()) && stretch.from() <= transition.alpha());
            lines.add(
                    transition.isContinuous()
                            ? "Learning starts at " + pairs(transition.alpha())
                                    + cca().map(theory -> " (CCA: " + pairs(theory.onset()) + ")")
                                            .orElse("") + "."
                            : format(
                                    "The errors jump to %s and %s at %s%s.",
                                    digits(transition.after().first().error()),
                                    digits(transition.after().second().error()),
                                    pairs(transition.alpha()),
                                    stuck ? "; a learner that only climbs can stay stuck far beyond" : ""));
        }
        if (networks.hasFiniteCommittee()) {
            lines.add("A committee's plateau does end, but this approximation cannot say where.");
        }
        hard.stream()
                .filter(stretch -> Double.isFinite(stretch.to()))
                .forEach(stretch -> lines.add("The best state is possible from " + pairs(stretch.from())
                        + ", and reached by message passing from " + pairs(stretch.to()) + "."));
        return lines;
    }

    private List<String> needs(View view) {
        List<String> lines = new ArrayList<>();
        lines.add(format(
                "For an error of %s, the %s view (%s, %d inputs) needs",
                plain(error),
                view.name().toLowerCase(Locale.ROOT),
                networks.get(view).name(),
                inputs.of(view)));
        lines.add(need(view, Estimator.GIBBS, "a Gibbs student"));
        lines.add(need(view, Estimator.BAYES, "the Bayes-optimal estimator"));
        trained.ifPresent(own -> lines.add(need(view, own.student, own.curve)));
        cca().ifPresent(theory -> lines.add("  " + pairs(theory.pairsFor(view, error)) + " for CCA"));
        if (Arrays.stream(View.values()).map(networks::get).noneMatch(known()::equals) && !task.hasCorrelation()) {
            lines.add(format(
                            "  for comparison, labelled pairs alone: %s for a Gibbs student, %s for the Bayes-optimal estimator",
                            count(setting.labelsFor(view, error, Estimator.GIBBS)
                                    .orElseThrow()),
                            count(setting.labelsFor(view, error, Estimator.BAYES)
                                    .orElseThrow()))
                    + (task.noise() == 0
                            ? ""
                            : format(
                                    ", if a label differs from the teacher on a share %.3g of the pairs",
                                    labelNoise())));
        }
        return lines;
    }

    /** Each teacher follows the hidden class with the correlation √λ. */
    private double labelNoise() {
        double chance = task.classes() > 2 ? 1 - 1.0 / task.classes() : 2 * task.classShare() * (1 - task.classShare());
        return chance * (1 - Math.sqrt(1 - task.noise() / chance));
    }

    private String need(View view, Estimator estimator, String who) {
        double possible = curve.alphaFor(view, error, estimator).orElseThrow();
        NetworkState state = curve.at(possible).network(view);
        String misses = task.classShare() == 0.5
                ? ""
                : format(", which misses %.3g%% of the rare class", 100 * state.missedShare(estimator));
        OptionalDouble reached = curve.fromUninformedStart().alphaFor(view, error, estimator);
        String gap = reached.isPresent() && reached.getAsDouble() > possible * (1 + 1e-9)
                ? " (message passing needs " + pairs(reached.getAsDouble()) + ")"
                : "";
        if (possible == 0) {
            return format(
                    "  no pairs for %s: %s an error of %.3g%s%s",
                    who,
                    task.labels() > 0 ? "the labels already give" : "with no learning it already has",
                    state.error(estimator),
                    misses,
                    gap);
        }
        return "  " + pairs(possible) + " for " + who + misses + gap;
    }

    /** The theory may have no answer for one view, and still have one for the other. */
    private String need(View view, Student student, LearningCurve own) {
        double stable = own.stableFrom();
        if (stable > 0
                && Double.isFinite(stable)
                && own.at(stable).network(view).error() < error) {
            return "  at most " + format("%.0f", Math.ceil(stable)) + " pairs for the student " + student
                    + "; with fewer, replica symmetry fails";
        }
        try {
            return "  " + count(own.alphaFor(view, error).orElseThrow(), own) + " pairs for the student " + student;
        } catch (IllegalArgumentException e) {
            return "  no answer for the student " + student + ": " + e.getMessage();
        }
    }

    private static String roughly(double count) {
        return format(count < 1e12 ? "%.0f" : "%.2g", Double.parseDouble(format("%.2g", count)));
    }

    private static String digits(double error) {
        return error == 0 ? "0" : format("%.3g", error);
    }

    private String pairs(double count) {
        return count(count) + " pairs";
    }

    private String count(double count) {
        return count(count, curve);
    }

    /** Five digits are more than a theory of large networks can promise for finite ones, and some curves have fewer. */
    private static String count(double count, LearningCurve source) {
        int digits = Math.min(5, Text.digitsFor(source.accuracy()));
        double rounded = digits < 5 ? Double.parseDouble(Text.digits(count, digits)) : count;
        return count == 0
                ? "0"
                : rounded >= Math.pow(10, digits - 1) && rounded < 1e12
                        ? format("%.0f", rounded)
                        : Text.digits(rounded, digits);
    }

    private static String plain(double value) {
        BigDecimal exact = BigDecimal.valueOf(value).stripTrailingZeros();
        return value >= 1 ? exact.toPlainString() : exact.toString();
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
