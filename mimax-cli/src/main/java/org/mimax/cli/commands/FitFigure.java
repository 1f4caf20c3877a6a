package org.mimax.cli.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mimax.cli.output.Output;
import org.mimax.fit.Boundary;
import org.mimax.fit.Candidate;
import org.mimax.fit.Findings;
import org.mimax.plot.Figure;
import org.mimax.plot.Legend;
import org.mimax.plot.Plots;
import org.mimax.plot.XyPlot;

/** The classes in each view, how the views agree, and the learning curve and the choice if there are any. */
public final class FitFigure {
    /** More points than this only hide each other, and more views or classes leave no room for them or their legend. */
    private static final int MOST_POINTS = 3000;

    private static final int MOST_VIEWS = 9;
    private static final int MOST_IN_LEGEND = 12;

    /** Longer names would crowd out the axes. */
    private static final int LONGEST_CLASS = 40;

    private static final int LONGEST_FILE = 100;

    private FitFigure() {}

    /** Takes the files that the views came from, if any. */
    public static Figure of(Findings found, List<Path> files) {
        List<Figure> panels = new ArrayList<>();
        List<String> names = classNames(found.model().classNames());
        IntStream.rangeClosed(1, Math.min(MOST_VIEWS, found.model().viewCount()))
                .forEach(view -> panels.add(classes(found, names, view)
                        .title(
                                files.isEmpty()
                                        ? "view " + view
                                        : title(view, files.get(Math.min(view, files.size()) - 1)))));
        panels.add(Plots.table(names, found.heldOutAgreement(1, 2))
                .xLabel("class in view 1")
                .yLabel("class in view 2")
                .title("share of the held-out rows"));
        if (!found.learningCurve().isEmpty()) {
            double[] rows = found.learningCurve().keySet().stream()
                    .mapToDouble(count -> count)
                    .toArray();
            double[] bits = found.learningCurve().values().stream()
                    .mapToDouble(nats -> nats / Math.log(2))
                    .toArray();
            panels.add(Plots.xy("rows fitted", "held-out information (bits)")
                    .line("", rows, bits)
                    .points("", rows, bits)
                    .logX()
                    .yRange(0, Math.log(names.size()) / Math.log(2))
                    .title("learning curve"));
        }
        if (found.candidates().stream().map(Candidate::classes).distinct().count() > 1) {
            panels.add(choice(found.candidates()));
        }
        int columns = panels.size() == 4 ? 2 : 3;
        return Plots.panels(columns, panels.toArray(Figure[]::new))
                .size(95.0 * columns, 72 * Math.ceil((double) panels.size() / columns));
    }

    private static XyPlot choice(List<Candidate> candidates) {
        XyPlot plot =
                Plots.xy("classes", "information × agreement (bits)").wholeX().title("how many classes");
        for (Boundary boundary :
                candidates.stream().map(Candidate::boundary).distinct().toList()) {
            List<Candidate> own = candidates.stream()
                    .filter(candidate -> candidate.boundary() == boundary)
                    .toList();
            plot = plot.line(
                    boundary.name().toLowerCase(Locale.ROOT),
                    own.stream().mapToDouble(Candidate::classes).toArray(),
                    own.stream()
                            .mapToDouble(candidate -> candidate.merit() / Math.log(2))
                            .toArray());
        }
        Candidate chosen =
                candidates.stream().filter(Candidate::isChosen).findFirst().orElseThrow();
        return plot.points("chosen", new double[] {chosen.classes()}, new double[] {chosen.merit() / Math.log(2)})
                .legend(Legend.BELOW);
    }

    /** A name from the user's data that cannot be drawn must not cost the finished fit, so a number stands for it. */
    private static List<String> classNames(List<String> names) {
        Optional<String> obstacle = names.stream()
                .flatMap(name -> obstacle(name, LONGEST_CLASS).stream())
                .findFirst();
        if (obstacle.isEmpty()) {
            return names;
        }
        Output.notice(obstacle.get() + ", so the figure numbers the classes: "
                + IntStream.range(0, names.size())
                        .mapToObj(c -> (c + 1) + " is '" + names.get(c) + "'")
                        .collect(Collectors.joining(", ")));
        return IntStream.rangeClosed(1, names.size()).mapToObj(String::valueOf).toList();
    }

    private static String title(int view, Path file) {
        String name = String.valueOf(file.getFileName());
        Optional<String> obstacle = obstacle(name, LONGEST_FILE);
        obstacle.ifPresent(reason -> Output.notice(reason + ", so the figure calls it view " + view));
        return "view " + view + (obstacle.isEmpty() ? ": " + name : "");
    }

    private static Optional<String> obstacle(String name, int longest) {
        if (!Plots.canShow(name)) {
            return Optional.of("no installed font can show '" + name + "'");
        }
        return name.length() > longest || name.lines().count() > 1
                ? Optional.of("'" + name + "' is too long to draw")
                : Optional.empty();
    }

    private static XyPlot classes(Findings found, List<String> names, int view) {
        double[][] picture = found.picture(view);
        int[] classes = found.classes();
        XyPlot plot = Plots.xy("first direction", "second direction")
                .legend(names.size() > MOST_IN_LEGEND ? Legend.NONE : Legend.BELOW);
        for (int c = 0; c < names.size(); c++) {
            int own = c;
            int[] rows = IntStream.range(0, classes.length)
                    .filter(i -> classes[i] == own && found.hasView(view, i))
                    .toArray();
            int stride = 1 + classes.length / MOST_POINTS;
            IntFunction<double[]> along = axis -> IntStream.iterate(0, k -> k < rows.length, k -> k + stride)
                    .mapToDouble(k -> picture[axis][rows[k]])
                    .toArray();
            plot = plot.points(names.get(c), along.apply(0), along.apply(1));
        }
        return plot;
    }
}
