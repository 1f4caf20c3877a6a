package org.mimax.fit.files;

import java.util.List;
import java.util.Optional;

/** What a user has said of the columns: which one joins the files, and which to leave out or to use whatever they hold. */
public record Selection(Optional<String> id, List<String> ignored, List<String> used) {
    public static final Selection OPEN = new Selection(Optional.empty(), List.of(), List.of());

    static boolean has(List<String> names, String name) {
        return names.stream().anyMatch(given -> Cells.folded(given).equals(Cells.folded(name)));
    }
}
