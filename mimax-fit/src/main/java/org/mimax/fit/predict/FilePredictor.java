package org.mimax.fit.predict;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.mimax.api.internal.Csv;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;
import org.mimax.fit.features.Ensemble;
import org.mimax.fit.input.IdOrder;
import org.mimax.fit.input.Pairing;
import org.mimax.fit.input.Reading;
import org.mimax.fit.input.ViewSource;
import org.mimax.fit.store.StoredModel;
import org.mimax.fit.table.Words;
import org.mimax.fit.validation.Holdout;

/** Writes a model's classes for the rows of files, as CSV. It holds no more than a row at a time. */
public final class FilePredictor {
    private static final int UNMATCHED_NAMED = 5;

    private final StoredModel model;
    private final Ensemble ensemble;
    private final List<Integer> numbers;
    private final Appendable out;
    private final List<String> names;
    private final List<String> unmatchedIds = new ArrayList<>();
    private long unmatched;

    /** Takes the number of the view that each file is, counting from 1. */
    public FilePredictor(StoredModel model, List<Integer> numbers, Appendable out) {
        this.model = model;
        this.numbers = numbers;
        this.out = out;
        ensemble = model.ensemble();
        names = model.classNames().stream().map(Csv::text).toList();
    }

    /** Joins on the given id, or else on the model's if a file has it. Returns what the user should know. */
    public List<String> run(List<Path> paths, Reading given) throws IOException {
        Stream<String> remembered =
                model.origin().options().getOrDefault("missing", "").lines();
        Reading reading = given.with(copy ->
                copy.missing = Stream.concat(given.missing.stream(), remembered).toList());
        List<String> notices = new ArrayList<>();
        List<ViewReader> views = new ArrayList<>();
        List<Spill> spills = new ArrayList<>();
        try {
            for (ViewSource source : ViewSource.of(paths, reading)) {
                views.add(new ViewReader(source, model, numbers.get(views.size())));
                views.get(views.size() - 1).findColumns();
            }
            Optional<String> id = reading.id.or(() -> Optional.ofNullable(
                            model.origin().options().get("id"))
                    .filter(name -> views.stream()
                            .anyMatch(view -> view.file.column(name).isPresent())));
            String header = numbers.stream()
                    .map(number -> ",class" + number)
                    .collect(Collectors.joining("", "class,probability", "\n"));
            if (id.isPresent()) {
                for (ViewReader view : views) {
                    spills.add(new Spill(names.size()));
                    spills.get(spills.size() - 1).fill(view, view.file.idColumn(id.get()));
                }
                out.append("id,").append(header);
                Pairing.byId(spills, this::joinedRow);
            } else {
                out.append(header);
                IdOrder order =
                        new IdOrder(views.stream().map(view -> view.file).toList(), k -> views.get(k)::uses);
                List<Pairing.Rows<double[]>> rows = IntStream.range(0, views.size())
                        .mapToObj(k -> views.get(k).rows(order.column(k)))
                        .toList();
                notices.addAll(Pairing.byPosition(
                        rows,
                        order,
                        () -> views.stream().map(ViewReader::blankRows).toList(),
                        (none, own) -> row("", own)));
            }
            notices.addAll(notices(views));
            return notices.stream().map(Text::printable).toList();
        } finally {
            IOUtils.close(Stream.concat(views.stream().map(view -> view.file), spills.stream())
                    .toArray(Closeable[]::new));
        }
    }

    private void joinedRow(String id, List<Optional<double[]>> views) throws IOException {
        row(Csv.text(id) + ",", views);
        if (views.contains(Optional.empty()) && unmatched++ < UNMATCHED_NAMED) {
            unmatchedIds.add(id);
        }
    }

    /** A view that is absent or has no opinion drops out, and with none at all the cells stay empty. */
    private void row(String prefix, List<Optional<double[]>> rows) throws IOException {
        List<Optional<double[]>> views = rows.stream()
                .map(row -> row.filter(own -> !Double.isNaN(own[0])))
                .toList();
        List<double[]> present = views.stream().flatMap(Optional::stream).toList();
        double[] joint = ensemble.together(present);
        int best = Dense.largest(joint);
        StringBuilder line =
                new StringBuilder(prefix).append(present.isEmpty() ? "," : names.get(best) + "," + joint[best]);
        views.forEach(view -> line.append(',')
                .append(view.map(own -> names.get(Dense.largest(own))).orElse("")));
        out.append(line.append('\n'));
    }

    private List<String> notices(List<ViewReader> views) {
        List<String> notices = new ArrayList<>();
        if (model.report().pValue() > Holdout.Verdict.DOUBTFUL) {
            notices.add("the model's fit found nothing shared (p = "
                    + Text.brief(model.report().pValue()) + "), so these classes may be no more than chance");
        }
        if (unmatched > 0) {
            notices.add(unmatched
                    + " unmatched ids are not in every file, and are predicted from the views that have them, such as "
                    + Words.listed(unmatchedIds));
        }
        views.forEach(view -> notices.addAll(view.notices()));
        return notices;
    }
}
