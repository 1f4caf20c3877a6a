package org.mimax.fit.predict;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.mimax.api.internal.Csv;
import org.mimax.api.internal.Dense;

/** The CSV table of classes, for new rows and for fitted ones. */
public final class ClassTable {
    /** Further columns, in their order. */
    public enum Extra {
        PROBABILITIES,
        SCORES,
        STABILITY
    }

    private final List<String> names;
    private final List<String> escapedNames;
    private final List<Integer> views;
    private final boolean withIds;
    private final Set<Extra> extras;

    /** Takes the names of the classes, and the numbers of the views, counting from 1. */
    public ClassTable(List<String> names, List<Integer> views, boolean withIds, Set<Extra> extras) {
        this.names = names;
        this.escapedNames = names.stream().map(Csv::text).toList();
        this.views = views;
        this.withIds = withIds;
        this.extras = extras;
    }

    public void header(Appendable out) throws IOException {
        List<String> cells =
                new ArrayList<>(withIds ? List.of("id", "class", "probability") : List.of("class", "probability"));
        views.forEach(view -> cells.add("class" + view));
        if (extras.contains(Extra.PROBABILITIES)) {
            names.forEach(name -> cells.add(Csv.text("p_" + name)));
        }
        if (extras.contains(Extra.SCORES)) {
            views.forEach(view -> names.forEach(name -> cells.add(Csv.text("score" + view + "_" + name))));
        }
        if (extras.contains(Extra.STABILITY)) {
            cells.add("stability");
        }
        out.append(String.join(",", cells)).append('\n');
    }

    /** Takes each view's scores, if it has the row. With no view at all the cells stay empty. */
    public void row(Appendable out, String id, double[] joint, List<Optional<double[]>> scores, double stability)
            throws IOException {
        Optional<double[]> known =
                Optional.of(joint).filter(own -> scores.stream().anyMatch(Optional::isPresent));
        StringBuilder line = new StringBuilder(withIds ? Csv.text(id) + "," : "");
        line.append(
                known.map(own -> likeliest(own) + "," + own[Dense.largest(own)]).orElse(","));
        scores.forEach(view -> line.append(',').append(view.map(this::likeliest).orElse("")));
        if (extras.contains(Extra.PROBABILITIES)) {
            append(line, known);
        }
        if (extras.contains(Extra.SCORES)) {
            scores.forEach(view -> append(line, view));
        }
        if (extras.contains(Extra.STABILITY)) {
            line.append(',').append(Csv.cell(stability));
        }
        out.append(line.append('\n'));
    }

    private String likeliest(double[] values) {
        return escapedNames.get(Dense.largest(values));
    }

    private void append(StringBuilder line, Optional<double[]> values) {
        values.ifPresentOrElse(
                own -> Arrays.stream(own).forEach(value -> line.append(',').append(value)),
                () -> line.append(",".repeat(names.size())));
    }
}
