package org.mimax.fit.io;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mimax.fit.table.Header;
import org.mimax.fit.table.MissingValues;
import org.mimax.fit.table.Names;

/**
 * Holds back the lines that may stand below a table: notes, and summaries such as a total or a mean. They are data after all
 * if an ordinary row follows them.
 */
final class Footer {
    private static final Pattern SUMMARY = Pattern.compile(
            "(?i)(grand |column )?(totals?|sum|summe|gesamt(summe|ergebnis)?|mean|average|avg|median|mittelwert)[.:]?( ?[(\u00B1].*)?");

    /** These may also be ids, as of South Dakota, so they count only beside a summary. */
    private static final Pattern STATISTIC = Pattern.compile(
            "(?i)(s\\.?d|sem?|st(d|\\.)? ?(dev|err)\\w*|std|standard (deviation|error)|var(iance)?|cv|m(in|ax)(imum)?|range|iqr|count|n|\\d\\d%)[.:]?");

    /** More lines than this are data, or blank ones at the end. */
    private static final int LONGEST = 10_000;

    /** The labels of the lines that were left out. */
    final List<String> leftOut = new ArrayList<>();

    private final Consumer<Line> rows;
    private final int width;
    private final int leastCells;
    private final Set<String> ordinary;
    private final boolean idsAreProse;
    private final boolean hasIds;
    private final List<Line> held = new ArrayList<>();
    private boolean isAfterBlank;

    /** A line with fewer than the least cells is no row. Ordinary labels are data even if they read like a sum. */
    Footer(Layout layout, int leastCells, List<String> ordinary, Consumer<Line> rows) {
        this.rows = rows;
        this.leastCells = leastCells;
        this.ordinary = ordinary.stream().map(Names::folded).collect(Collectors.toCollection(HashSet::new));
        width = layout.width();
        List<String> first = layout.sample().stream().map(line -> line.get(0)).toList();
        idsAreProse = 2 * first.stream().filter(Footer::isProse).count() >= first.size();
        hasIds = first.size() > 10 && Header.repeated(first).isEmpty();
    }

    static boolean isSummary(String label) {
        return SUMMARY.matcher(label).matches();
    }

    static boolean isStatistic(String label) {
        return STATISTIC.matcher(label).matches();
    }

    private static boolean isProse(String text) {
        return text.contains(" ") || text.endsWith(":") || text.startsWith("*");
    }

    /** Notes a line that has no cells at all. */
    void skip() {
        isAfterBlank = true;
    }

    void add(Line line) {
        String label = line.label();
        boolean isWord = width > 1 && (label.endsWith("%") || MissingValues.isWord(label));
        if (label.isEmpty()
                ? !held.isEmpty()
                : isWord
                        && (isSummary(line) || isStatistic(label) || isNote(line))
                        && held.size() < LONGEST
                        && !isRepeated(label)) {
            if (!label.isEmpty() || held.size() < LONGEST) {
                held.add(line);
            }
        } else {
            release();
            rows.accept(line);
        }
        isAfterBlank = label.isEmpty();
    }

    private boolean isSummary(Line line) {
        return isSummary(line.label())
                && !ordinary.contains(Names.folded(line.label()))
                && line.cells().stream().skip(1).anyMatch(cell -> cell.matches(".*\\d.*"));
    }

    private boolean isNote(Line line) {
        boolean lone = line.filled() == 1;
        boolean cut = lone || line.size() < leastCells;
        boolean thin = cut || 2 * line.filled() <= width;
        if (isProse(line.label()) && (idsAreProse ? isAfterBlank && cut : cut || (isAfterBlank && thin))) {
            return true;
        }
        return (isAfterBlank && lone) || (!held.isEmpty() && thin && !line.hasNumber());
    }

    private boolean isRepeated(String label) {
        return held.stream().anyMatch(line -> line.label().equals(label));
    }

    /** Among ids, a total is no sample wherever it stands. */
    private void release() {
        for (Line line : held) {
            if (hasIds && isSummary(line)) {
                leftOut.add(line.label());
            } else {
                ordinary.add(Names.folded(line.label()));
                rows.accept(line);
            }
        }
        held.clear();
    }

    /** At the end of the grid. */
    void finish() {
        if (held.stream().anyMatch(this::isSummary)) {
            held.stream().map(Line::label).filter(label -> !label.isEmpty()).forEach(leftOut::add);
            return;
        }
        held.forEach(line -> {
            if (line.isBlank() || isStatistic(line.label())) {
                rows.accept(line);
            } else {
                leftOut.add(line.label());
            }
        });
    }
}
