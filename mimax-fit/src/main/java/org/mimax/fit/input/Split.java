package org.mimax.fit.input;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mimax.fit.table.Words;

/** Checks that patterns share out the columns of a wide file. */
final class Split {
    private Split() {}

    /** Each view reads the file for itself. */
    static void checkSource(Input input, Reading reading) {
        if (reading.split.size() > 1 && input.isPipe()) {
            throw new IllegalArgumentException(input + " is a pipe, which cannot be split; save it as a file");
        }
    }

    /** The first view speaks for all. */
    static void check(InputFile file) {
        Reading reading = file.reading;
        if (reading.pattern.filter(own -> own.equals(reading.split.get(0))).isEmpty()) {
            return;
        }
        Set<Integer> apart = new HashSet<>();
        apart.add(file.leadsWithIds() || file.firstColumn() > 0 ? 0 : -1);
        reading.id.ifPresent(id -> apart.add(file.column(id).orElse(-1)));

        List<String> unused = new ArrayList<>(reading.split);
        List<String> unmatched = new ArrayList<>();
        for (int j = 0; j < file.names().size(); j++) {
            String name = file.names().get(j);
            if (!apart.contains(j) && !reading.ignoresByName(name)) {
                List<String> matching = reading.split.stream()
                        .filter(pattern -> Reading.matches(pattern, name))
                        .toList();
                if (matching.size() > 1) {
                    throw file.complaint("the column " + Words.quoted(name) + " matches the patterns "
                            + Words.listed(matching) + ", but can be in only one view");
                }
                unused.removeAll(matching);
                if (matching.isEmpty()) {
                    unmatched.add(name);
                }
            }
        }
        if (!unused.isEmpty()) {
            String pattern = unused.get(0);
            boolean inRows = file.sample(0).stream().anyMatch(cell -> Reading.matches(reading.split.get(0), cell));
            throw file.complaint("no column matches the pattern " + Words.quoted(pattern)
                    + ", in which * stands for any text; its columns are " + Words.listed(file.ownNames())
                    + (inRows ? Orientation.remedy("; if its rows are the features, ", List.of(file)) : ""));
        }
        if (!unmatched.isEmpty()) {
            file.note("no pattern matches " + Words.listed(unmatched) + ", so no view learns from "
                    + (unmatched.size() == 1 ? "it" : "them"));
        }
    }
}
