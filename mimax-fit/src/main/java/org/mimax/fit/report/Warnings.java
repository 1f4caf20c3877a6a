package org.mimax.fit.report;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.fit.model.FittedModel;
import org.mimax.fit.table.Message;
import org.mimax.fit.table.Names;
import org.mimax.fit.transform.LibrarySize;
import org.mimax.fit.transform.Pipeline;
import org.mimax.fit.validation.Holdout;
import org.mimax.fit.validation.RowDesign;
import org.mimax.fit.validation.Stability;

/** What should change how a user reads a result. */
final class Warnings {
    /** Below this share of kept labels, the classes are not the labelled ones. */
    private static final double FEW_KEPT = 0.75;

    /** A class of fewer rows says nothing of others, unless all classes are so small. */
    private static final int HANDFUL = 5;

    /** Neighbouring rows matter if their correlation within the classes exceeds this, and this many of its standard errors. */
    private static final double ALIKE = 0.25;

    private static final double ALIKE_ERRORS = 3;

    /** The classes follow a total if they account for this share of its variance. */
    private static final double MOSTLY_DEPTH = 0.5;

    private Warnings() {}

    static Stream<Message> ofDepths(List<Survey> surveys, List<Pipeline> pipelines) {
        Set<Integer> views = surveys.stream()
                .filter(survey -> Pipeline.find(pipelines.get(survey.number - 1).steps(), LibrarySize.class)
                                .isEmpty()
                        && survey.depthByClass > MOSTLY_DEPTH)
                .map(survey -> survey.number)
                .collect(Collectors.toCollection(TreeSet::new));
        return Stream.of(Message.of("The classes follow the rows' totals.")
                        .hint(" If those are counts of unequal depth, use %s.", "counts", views))
                .filter(warning -> !views.isEmpty());
    }

    static Stream<Message> ofOrder(List<Survey> surveys, int rows, double pValue, boolean joined) {
        List<String> sorted =
                surveys.stream().flatMap(survey -> survey.sortedBy.stream()).toList();
        boolean related = pValue <= FittedModel.Summary.DOUBTFUL;
        if (related ? sorted.size() >= 2 : !sorted.isEmpty() && !joined) {
            return Stream.of(Message.of(
                            "The rows are sorted by " + String.join(" and by ", sorted)
                                    + (joined
                                            ? "."
                                            : ". If a file was sorted by itself, its rows are paired wrongly and p means nothing: join on an id."))
                    .hint(" If they are in time order, use %s.", "ordered", ""));
        }
        double alike = Math.max(ALIKE, ALIKE_ERRORS / Math.sqrt(rows));
        return Stream.of(Message.of("Neighbouring rows are alike, even within a class.")
                        .hint(" If they are in time order, p is too small: use %s.", "ordered", "")
                        .hint(
                                " If several come from one subject, use %s. Do neither if they are only sorted by kind, since whole kinds would be held out.",
                                "group", "COLUMN"))
                .filter(warning -> related
                        && surveys.stream()
                                        .filter(survey -> survey.autocorrelation > alike)
                                        .count()
                                >= 2);
    }

    static Stream<String> ofClasses(List<String> names, int[] sizes) {
        int least = Math.max(2, Math.min(HANDFUL, Arrays.stream(sizes).sum() / (4 * sizes.length)));
        List<String> poor = IntStream.range(0, sizes.length)
                .filter(c -> sizes[c] < least)
                .mapToObj(c -> Names.quoted(names.get(c))
                        + (sizes[c] == 0 ? " is empty" : " has only " + sizes[c] + (sizes[c] == 1 ? " row" : " rows")))
                .toList();
        return poor.isEmpty()
                ? Stream.empty()
                : Stream.of("The class " + String.join(", ", poor) + ": the fit found fewer than " + sizes.length
                        + " classes that all views support.");
    }

    /** An empty class has a warning of its own. */
    static Stream<String> ofStability(List<String> names, int[] sizes, Stability stability) {
        List<String> shaky = IntStream.range(0, sizes.length)
                .filter(c -> sizes[c] > 0 && stability.ofClasses[c] < Stability.SOUND)
                .mapToObj(names::get)
                .toList();
        return shaky.isEmpty()
                ? Stream.empty()
                : Stream.of((shaky.size() == sizes.length
                                ? "Trust none of the classes"
                                : "Do not trust the class" + (shaky.size() > 1 ? "es " : " ") + Names.listed(shaky))
                        + ": " + (shaky.size() > 1 ? "they change" : "it changes")
                        + " when the fit is repeated on random subsets of the rows.");
    }

    static Stream<String> ofLabels(long kept, int labelled) {
        return kept >= FEW_KEPT * labelled
                ? Stream.empty()
                : Stream.of((labelled - kept) + " of " + labelled
                        + " labelled rows got another class, so the classes do not match your labels,"
                        + " although they are named after them. Check the labels, or give more.");
    }

    static Stream<String> ofVerdict(Holdout.Verdict verdict) {
        if (verdict.pValue() > FittedModel.Summary.DOUBTFUL) {
            return Stream.of("The classes may be no more than chance.");
        }
        return 4 * verdict.classes().get(0).length >= RowDesign.FEW && verdict.information() <= verdict.chance()
                ? Stream.of(
                        "The views are related, but these classes do not show it: they agree no more than by chance.")
                : Stream.empty();
    }
}
