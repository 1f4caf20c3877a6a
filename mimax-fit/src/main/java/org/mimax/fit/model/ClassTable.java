package org.mimax.fit.model;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.mimax.api.internal.Csv;
import org.mimax.api.internal.Dense;

/** The CSV table of classes, for new samples and for fitted ones. */
public final class ClassTable {
    /** Further columns, in their order. */
    public enum Extra {
        PROBABILITIES,
        SCORES,
        STABILITY
    }

    private final List<String> names;
    private final boolean withIds;
    private final Set<Extra> extras;
    private final Appendable out;

    /** Writes the header. Takes the names of the classes, and the numbers of the views, counting from 1. */
    public ClassTable(List<String> names, List<Integer> views, boolean withIds, Set<Extra> extras, Appendable out)
            throws IOException {
        this.names = names.stream().map(Csv::text).toList();
        this.withIds = withIds;
        this.extras = extras;
        this.out = out;
        List<String> header =
                new ArrayList<>(withIds ? List.of("id", "class", "probability") : List.of("class", "probability"));
        views.forEach(view -> header.add("class" + view));
        if (extras.contains(Extra.PROBABILITIES)) {
            names.forEach(name -> header.add(Csv.text("p_" + name)));
        }
        if (extras.contains(Extra.SCORES)) {
            views.forEach(view -> names.forEach(name -> header.add(Csv.text("score" + view + "_" + name))));
        }
        if (extras.contains(Extra.STABILITY)) {
            header.add("stability");
        }
        out.append(String.join(",", header)).append('\n');
    }

    /** Writes one sample, from its joint probabilities and each view's scores. NaN is written as an empty cell. */
    public void row(String id, double[] joint, List<double[]> scores, double stability) throws IOException {
        StringBuilder line = new StringBuilder(withIds ? Csv.text(id) + "," : "");
        line.append(likeliest(joint)).append(',').append(Csv.cell(joint[Dense.largest(joint)]));
        scores.forEach(view -> line.append(',').append(likeliest(view)));
        if (extras.contains(Extra.PROBABILITIES)) {
            append(line, joint);
        }
        if (extras.contains(Extra.SCORES)) {
            scores.forEach(view -> append(line, view));
        }
        if (extras.contains(Extra.STABILITY)) {
            append(line, stability);
        }
        out.append(line.append('\n'));
    }

    private String likeliest(double[] values) {
        int index = Ensemble.likeliest(values);
        return index < 0 ? "" : names.get(index);
    }

    private static void append(StringBuilder line, double... values) {
        Arrays.stream(values).forEach(value -> line.append(',').append(Csv.cell(value)));
    }
}
