package org.mimax.fit.input;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mimax.fit.table.Words;

/** Refuses files whose rows are not the things, as their names show. */
final class Orientation {
    /** What stands above a column of features' names. */
    static final Pattern FEATURES = Pattern.compile(
            "(?i)#?(feature|variable|gene|probe|transcript|protein|peptide|metabolite|compound|peak|otu|asv|taxon|symbol)s?[\\W_]?(id|name|symbol)?");

    /** Fewer shared names are too few things for a fit. */
    private static final int LEAST_THINGS = 8;

    /** The names of so many rows are compared, which is above the number of features of a view. */
    private static final int COMPARED = 200_000;

    private Orientation() {}

    /** For the views of a fit. */
    static void check(List<InputFile> files) {
        files.forEach(LongTable::check);
        checkSizes(files);
        List<InputFile> named = files.stream().filter(Orientation::namesItsRows).toList();
        for (InputFile file : named) {
            Set<String> header = folded(file.names().stream().skip(1));
            List<InputFile> others = named.stream()
                    .filter(other -> !other.input.equals(file.input))
                    .toList();
            others.forEach(other -> checkCrossed(file, header, other));
            List<InputFile> alike = others.stream()
                    .filter(other -> header.size() >= LEAST_THINGS
                            && other.names().size() > LEAST_THINGS
                            && isMostlyIn(other.names().subList(1, other.names().size()), header))
                    .toList();
            // Of three views that are joined, two may well have no thing in common.
            if (!alike.isEmpty() && others.stream().allMatch(other -> haveOtherRows(file, other))) {
                List<InputFile> all =
                        Stream.concat(Stream.of(file), alike.stream()).toList();
                throw new IllegalArgumentException(
                        all.stream().map(InputFile::name).collect(Collectors.joining(" and "))
                                + " share their header and not their row names, such as "
                                + Words.listed(all.stream()
                                        .map(own -> own.sample(0).get(0))
                                        .toList())
                                + ", so their rows seem to be features" + remedy("; ", all) + escape(file));
            }
            if (!alike.isEmpty() && FEATURES.matcher(file.names().get(0)).matches() && file.reading.id.isEmpty()) {
                file.note("each " + Words.quoted(file.names().get(0)) + " is taken for a thing to classify"
                        + remedy(
                                "; if the columns are the things, ",
                                Stream.concat(Stream.of(file), alike.stream()).toList()));
            }
        }
    }

    /** A matrix without names shows its layout only by its size, which is exact. */
    private static void checkSizes(List<InputFile> files) {
        for (InputFile file : files) {
            if (file.hasHeader() || file.leadsWithIds() || !file.isSparse()) {
                continue;
            }
            int width = file.names().size() - 1;
            for (InputFile other : files) {
                double rows = other.estimatedRows();
                if (rows != file.estimatedRows()
                        && (rows == width || (other.isSparse() && other.names().size() - 1 == width))) {
                    throw file.complaint(
                            "it has as many columns as " + other.name() + " has " + (rows == width ? "rows" : "columns")
                                    + ", but not as many rows, so its rows seem to be features"
                                    + remedy("; ", rows == width ? List.of(file) : List.of(file, other)));
                }
            }
        }
    }

    /** A square table of distances or links has the things on both sides. */
    private static void checkCrossed(InputFile file, Set<String> header, InputFile other) {
        if (isMostlyIn(other.sample(0), header) && !isMostlyIn(file.sample(0), header) && haveOtherRows(file, other)) {
            throw file.complaint("its header has the row names of " + other.name() + ", such as "
                    + Words.quoted(other.sample(0).get(0)) + ", so the rows of one of them are features"
                    + remedy("; if they are this file's, ", List.of(file)) + escape(file));
        }
    }

    /** For a file that lacks columns which it should have. */
    static void checkExpected(InputFile file, Collection<String> expected) {
        if (expected.size() > 1 && !file.names().isEmpty() && isMostlyIn(file.sample(0), folded(expected.stream()))) {
            throw file.complaint("its rows have the names that its columns should have, such as "
                    + Words.quoted(file.sample(0).get(0)) + ", so they are features" + remedy("; ", List.of(file)));
        }
    }

    private static boolean namesItsRows(InputFile file) {
        if (!file.hasHeader()) {
            return false;
        }
        String corner = file.names().get(0);
        List<String> cells = file.sample(0);
        boolean joinedElsewhere =
                file.reading.id.filter(id -> file.column(id).orElse(0) > 0).isPresent();
        return cells.size() > 1
                && !joinedElsewhere
                && !file.reading.ignoresByName(corner)
                && !file.reading.uses(corner)
                && (FEATURES.matcher(corner).matches()
                        || (cells.stream().allMatch(Cells::isWord)
                                && 10 * cells.stream().distinct().count() > 9L * cells.size()));
    }

    /** The first rows of files in different orders have no name in common either, so all are read before that is believed. */
    private static boolean haveOtherRows(InputFile file, InputFile other) {
        if (!Collections.disjoint(folded(file.sample(0).stream()), folded(other.sample(0).stream()))) {
            return false;
        }
        boolean joined = Stream.of(file, other)
                .allMatch(own -> own.reading
                        .id
                        .filter(id -> own.leadsWithIds() || own.column(id).isPresent())
                        .isPresent());
        if (joined && (file.input.isPipe() || other.input.isPipe())) {
            return false;
        }
        Set<String> own = rowNames(file);
        Set<String> others = rowNames(other);
        return own.size() < COMPARED && others.size() < COMPARED && Collections.disjoint(own, others);
    }

    private static Set<String> rowNames(InputFile file) {
        return folded(file.preview(List.of(0), COMPARED).stream().map(cells -> cells.get(0)));
    }

    private static boolean isMostlyIn(List<String> names, Set<String> folded) {
        return 2 * names.stream().map(Words::folded).filter(folded::contains).count() > names.size();
    }

    private static Set<String> folded(Stream<String> names) {
        return names.map(Words::folded).collect(Collectors.toSet());
    }

    private static String escape(InputFile file) {
        return file.reading.id.isPresent()
                ? ""
                : file.reading.advice(
                        ". If the rows are things, %s pairs them by position",
                        "ignore", file.names().get(0));
    }

    /** How to turn some files round, after some opening words. */
    static String remedy(String opening, List<InputFile> files) {
        Reading reading = files.get(0).reading;
        Set<Integer> numbers = new TreeSet<>(reading.split.isEmpty() ? reading.transposed : List.of());
        for (InputFile file : files) {
            if (file.reading.isTransposed) {
                numbers.remove(file.reading.fileNumber);
            } else {
                numbers.add(file.reading.fileNumber);
            }
        }
        return reading.advice(opening + (numbers.isEmpty() ? "leave out %s" : "give %s"), "transposed", numbers);
    }
}
