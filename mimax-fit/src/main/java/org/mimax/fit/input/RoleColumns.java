package org.mimax.fit.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.mimax.fit.table.Words;

/** Finds the cells of the {@link Roles}: in the metadata if that has the column, and otherwise in the views' files. */
final class RoleColumns {
    private final Reading reading;
    private final List<ViewFile> files;
    private final List<int[]> rows;
    private final List<String> ids;
    private final List<String> inMetadata;

    /** The places of the rows that pairing by position passed over. */
    final Set<Integer> skipped;

    /** Takes each thing's row in each file, or −1, and its id, which without a join is a guess or empty. */
    RoleColumns(Reading reading, List<ViewFile> files, List<int[]> rows, List<String> ids) throws IOException {
        inMetadata = ofMetadata(reading);
        skipped = ViewFile.emptyInAll(files);
        this.reading = reading;
        this.files = files;
        this.rows = rows;
        this.ids = ids;
    }

    /** The names of the metadata's columns; none without that file. */
    static List<String> ofMetadata(Reading reading) throws IOException {
        if (reading.metadata.isEmpty()) {
            return List.of();
        }
        Input input = reading.metadata.get();
        if (input.isPipe()) {
            throw new IllegalArgumentException("the metadata must be a plain file, and " + input + " is none");
        }
        try (InputFile file = InputFile.open(
                input,
                reading.with(copy -> copy.header = Optional.of(true)),
                reading.id.stream().toList())) {
            return file.names();
        }
    }

    /** A word in the form in which a fit keeps it, or a plain number; empty if it is missing. */
    static String word(InputFile file, Line line, int column) {
        if (file.isMissing(line.get(column))) {
            return "";
        }
        file.number(line, column); // settles the decimal mark
        return file.word(line, column);
    }

    /** The same for the name of a group, where 1.1 and 1.10 are the first and the tenth of something. */
    static String group(InputFile file, Line line, int column) {
        String word = word(file, line, column);
        return word.matches("\\d+\\.\\d+") ? line.get(column).replace(',', '.') : word;
    }

    /** Of labels, the first that a file gives counts. */
    List<String> labels(String name) throws IOException {
        return cells(name, InputFile::label, file -> file.labels, false);
    }

    List<String> words(String name, Roles roles) throws IOException {
        return cells(name, roles.cell(name), file -> file.roles.getOrDefault(name, List.of()), true);
    }

    private List<String> cells(
            String name, LabelFile.Cell cell, Function<ViewFile, List<String>> inView, boolean mustAgree)
            throws IOException {
        if (inMetadata.stream().anyMatch(own -> Words.folded(own).equals(Words.folded(name)))) {
            Reading named = reading.with(copy -> copy.labelColumn = Optional.of(name));
            return new LabelFile(reading.metadata.orElseThrow(), named, cell, skipped).labels(ids, new ArrayList<>());
        }
        String[] found = new String[ids.size()];
        Arrays.fill(found, "");
        for (int v = 0; v < files.size(); v++) {
            List<String> own = inView.apply(files.get(v));
            for (int i = 0; i < found.length && !own.isEmpty(); i++) {
                String given = rows.get(v)[i] < 0 ? "" : own.get(rows.get(v)[i]);
                if (mustAgree && !found[i].isEmpty() && !given.isEmpty() && !given.equals(found[i])) {
                    throw files.get(v)
                            .file
                            .complaint("its " + Words.quoted(name) + " is " + Words.quoted(given) + " for "
                                    + (reading.id.isPresent() ? Words.quoted(ids.get(i)) : "row " + (i + 1))
                                    + ", but an earlier file has "
                                    + Words.quoted(found[i])
                                    + "; if each view has its own, give the columns different names");
                }
                found[i] = found[i].isEmpty() ? given : found[i];
            }
        }
        return List.of(found);
    }
}
