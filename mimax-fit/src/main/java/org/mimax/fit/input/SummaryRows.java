package org.mimax.fit.input;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.mimax.fit.table.Words;

/** Holds back the rows with which a spreadsheet sums up a table: the last ones, with a word such as "Total" that no other has. */
final class SummaryRows {
    private static final Pattern WORD = Pattern.compile(
            "(?i)(grand |column )?(totals?|sum|summe|gesamt(summe|ergebnis)?|mean|average|median|mittelwert):?");

    /** Words that are data, folded. */
    final Set<String> ordinary = new HashSet<>();

    /** The words of the rows that were held back. */
    final List<String> found = new ArrayList<>();

    private final Supplier<Optional<Line>> rows;
    private final Deque<Line> ahead = new ArrayDeque<>();

    SummaryRows(Supplier<Optional<Line>> rows) {
        this.rows = rows;
    }

    Optional<Line> next() {
        Optional<Line> line = ahead.isEmpty() ? rows.get() : Optional.of(ahead.remove());
        if (line.flatMap(this::word).isEmpty()) {
            return line;
        }
        List<String> words = new ArrayList<>();
        for (; line.isPresent(); line = rows.get()) {
            ahead.add(line.get());
            Optional<String> word = word(line.get());
            word.ifPresent(words::add);
            if (word.isEmpty() ? !line.get().isBlank() : Collections.frequency(words, word.get()) > 1) {
                words.forEach(own -> ordinary.add(Words.folded(own)));
                return Optional.of(ahead.remove());
            }
        }
        found.addAll(words);
        ahead.clear();
        return line;
    }

    private Optional<String> word(Line line) {
        return line.cells().stream()
                .filter(cell -> !cell.isEmpty())
                .findFirst()
                .filter(cell ->
                        cell.charAt(0) > '9' && WORD.matcher(cell).matches() && !ordinary.contains(Words.folded(cell)))
                .filter(cell -> line.cells().stream().anyMatch(Numbers::isNumber));
    }
}
