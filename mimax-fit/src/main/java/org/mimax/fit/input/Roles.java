package org.mimax.fit.input;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The columns that say something about the rows, and from which no view learns. */
public record Roles(Optional<String> label, Optional<String> group, List<String> removed) {
    /** Those whose cells are words or numbers, and not class names. */
    List<String> ofStudy() {
        return Stream.concat(group.stream(), removed.stream()).distinct().toList();
    }

    List<String> all() {
        return Stream.concat(label.stream(), ofStudy().stream()).toList();
    }

    /** How the cells of a column of the study are read. */
    LabelFile.Cell cell(String name) {
        return group.filter(name::equals).isPresent() ? RoleColumns::group : RoleColumns::word;
    }
}
