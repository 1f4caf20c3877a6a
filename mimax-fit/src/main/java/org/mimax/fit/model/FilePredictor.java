package org.mimax.fit.model;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Csv;
import org.mimax.api.internal.Dense;
import org.mimax.fit.files.BlankRows;
import org.mimax.fit.files.Cells;
import org.mimax.fit.files.CsvFile;
import org.mimax.fit.files.Dialect;
import org.mimax.fit.files.Line;

/** Writes a model's classes for the rows of files, as CSV. It holds no more than a row at a time. */
public final class FilePredictor {
    private final StoredModel model;
    private final List<Integer> numbers;
    private final List<Path> paths;
    private final Dialect dialect;
    private final Appendable out;
    private final List<String> names;

    /** Takes the number of the view that each file is, counting from 1. */
    public FilePredictor(StoredModel model, List<Integer> numbers, List<Path> paths, Dialect dialect, Appendable out) {
        this.model = model;
        this.numbers = numbers;
        this.paths = paths;
        this.dialect = dialect;
        this.out = out;
        names = model.classes().stream().map(c -> Csv.text(c.name())).toList();
    }

    /** Joins on the given id, or else on the model's if all files have it. Returns what the user should know. */
    public List<String> run(Optional<String> givenId) throws IOException {
        List<Closeable> open = new ArrayList<>();
        try {
            List<ViewReader> views = new ArrayList<>();
            for (int k = 0; k < paths.size(); k++) {
                CsvFile file = open(k);
                open.add(file);
                views.add(new ViewReader(file, model.views().get(numbers.get(k) - 1), numbers.get(k)));
            }
            Optional<String> id = givenId.or(() -> Optional.ofNullable(
                            model.origin().options().get("id"))
                    .filter(name -> views.stream()
                            .anyMatch(view -> view.file.column(name).isPresent())));
            List<String> notices = new ArrayList<>();
            if (id.isPresent()) {
                List<Spill> spills = new ArrayList<>();
                for (ViewReader view : views) {
                    Spill spill = new Spill(names.size());
                    open.add(spill);
                    spills.add(spill);
                    spill.fill(view, id.get());
                }
                join(spills, notices);
            } else {
                pairByPosition(views);
            }
            views.stream().flatMap(ViewReader::notices).forEach(notices::add);
            return notices;
        } finally {
            for (Closeable resource : open) {
                resource.close();
            }
        }
    }

    private CsvFile open(int index) {
        StoredModel.StoredView view = model.views().get(numbers.get(index) - 1);
        return CsvFile.open(
                paths.get(index),
                dialect,
                view.columns().stream()
                        .map(column -> Cells.folded(column.name()))
                        .collect(Collectors.toSet()));
    }

    private void header(String prefix) throws IOException {
        out.append(prefix)
                .append("class,probability")
                .append(numbers.stream().map(number -> ",class" + number).collect(Collectors.joining()))
                .append('\n');
    }

    /** A view that is absent drops out, and with none at all the cells stay empty. */
    private void row(String prefix, List<Optional<double[]>> views) throws IOException {
        List<double[]> present = views.stream().flatMap(Optional::stream).toList();
        double[] joint = model.together(present);
        int best = Dense.largest(joint);
        StringBuilder line =
                new StringBuilder(prefix).append(present.isEmpty() ? "," : names.get(best) + "," + joint[best]);
        views.forEach(view -> line.append(',')
                .append(view.map(own -> names.get(Dense.largest(own))).orElse("")));
        out.append(line.append('\n'));
    }

    private void pairByPosition(List<ViewReader> views) throws IOException {
        header("");
        Optional<Boolean> blanksAreThings = Optional.empty();
        for (long waiting = 0; ; ) {
            List<Optional<Line>> lines =
                    new ArrayList<>(views.stream().map(view -> view.file.next()).toList());
            if (lines.stream().allMatch(Optional::isEmpty)) {
                return;
            }
            Predicate<Optional<Line>> isFilled =
                    line -> line.isPresent() && !line.get().isBlank();
            if (lines.stream().noneMatch(isFilled)) {
                // A lone file's empty row keeps its place, so that the output lines up with it; but not at the end.
                waiting += views.size() == 1 ? 1 : 0;
                continue;
            }
            if (!lines.stream().allMatch(isFilled)) {
                blanksAreThings = Optional.of(blanksAreThings.isPresent() ? blanksAreThings.get() : blanksAreThings());
                for (int k = 0; k < lines.size() && !blanksAreThings.get(); k++) {
                    while (lines.get(k).filter(Line::isBlank).isPresent()) {
                        lines.set(k, views.get(k).file.next());
                    }
                }
            }
            for (; waiting > 0; waiting--) {
                row("", List.of(Optional.empty()));
            }
            row(
                    "",
                    IntStream.range(0, views.size())
                            .mapToObj(k -> lines.get(k).flatMap(views.get(k)::probabilities))
                            .toList());
        }
    }

    /** Counts all files' rows, which also names unequal counts. */
    private boolean blanksAreThings() throws IOException {
        List<BlankRows> files = new ArrayList<>();
        for (int k = 0; k < paths.size(); k++) {
            if (!Files.isRegularFile(paths.get(k))) {
                throw new IllegalArgumentException(
                        "rows pair by position, but one file has an empty row, or its end, where another has not; write NA in an empty row, or join with --id");
            }
            BlankRows blanks = new BlankRows(paths.get(k));
            try (CsvFile file = open(k)) {
                Stream.generate(file::next)
                        .takeWhile(Optional::isPresent)
                        .forEach(line -> blanks.add(line.orElseThrow()));
            }
            files.add(blanks);
        }
        return BlankRows.areThings(files);
    }

    /** The rows of the first file in its order, and then those that only later files have. */
    private void join(List<Spill> spills, List<String> notices) throws IOException {
        header("id,");
        List<String> examples = new ArrayList<>();
        long unmatched = 0;
        for (int k = 0; k < spills.size(); k++) {
            for (long offset = 0, end = spills.get(k).size(); offset < end; ) {
                Spill.Entry entry = spills.get(k).read(offset);
                offset = entry.next();
                List<Optional<Spill.Entry>> all = new ArrayList<>();
                for (int other = 0; other < spills.size(); other++) {
                    all.add(other == k ? Optional.of(entry) : spills.get(other).find(entry.id()));
                }
                if (all.subList(0, k).stream().allMatch(Optional::isEmpty)) {
                    row(
                            Csv.text(entry.id()) + ",",
                            all.stream()
                                    .map(found -> found.flatMap(Spill.Entry::probabilities))
                                    .toList());
                    if (all.contains(Optional.empty()) && unmatched++ < 5) {
                        examples.add(entry.id());
                    }
                }
            }
        }
        if (unmatched > 0) {
            notices.add(unmatched
                    + " unmatched ids are not in every file, and are predicted from the views that have them, such as "
                    + CsvFile.listed(examples));
        }
    }
}
