package org.mimax.fit.table;

import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mimax.api.internal.Range;

/**
 * What is known of the rows beside their views.
 *
 * @param ids empty if the rows pair by position
 * @param groups for each row the number of its group, such as its subject
 * @param covariates those that are regressed out of every view
 */
public record Study(List<String> ids, Optional<int[]> groups, Optional<ViewData> covariates) {
    public static final Study PLAIN = new Study(List.of(), Optional.empty(), Optional.empty());

    /** One group is held out, and training leaves out another. */
    public static final int LEAST_GROUPS = 3;

    /** Whole numbers are codes, as of batches, if there are so few, or if they count from 0 or 1. */
    private static final int FEW_CODES = 12;

    private static final int MOST_LEVELS = 1000;

    public Study withIds(List<String> others) {
        return new Study(others, groups, covariates);
    }

    /** Takes the name of each row's group. */
    public Study grouped(List<String> names, String source, List<String> notices) {
        Map<String, Integer> numbers = new HashMap<>();
        if (names.contains("")) {
            int row = names.indexOf("");
            throw new IllegalArgumentException(source + " gives no group to "
                    + (ids.isEmpty() ? "row " + (row + 1) : Words.quoted(ids.get(row))) + "; every row needs one");
        }
        int[] all = names.stream()
                .mapToInt(name -> numbers.computeIfAbsent(name, absent -> numbers.size()))
                .toArray();
        Range.of("the number of groups in " + source, LEAST_GROUPS, Limits.MOST_ROWS)
                .check(numbers.size());
        notices.add("kept together the rows of each of the " + numbers.size() + " groups of " + source);
        return new Study(ids, Optional.of(all), covariates);
    }

    /** Takes each covariate's cells, as folded words or plain numbers, with "" for an empty one. */
    public Study removing(Map<String, List<String>> cells, List<String> notices) {
        if (cells.isEmpty()) {
            return this;
        }
        Map<Feature, ColumnCells> features = new LinkedHashMap<>();
        cells.forEach((name, own) -> {
            List<String> levels = own.stream()
                    .filter(cell -> !cell.isEmpty())
                    .distinct()
                    .sorted()
                    .toList();
            if (levels.size() < 2) {
                throw new IllegalArgumentException("the covariate " + Words.quoted(name)
                        + (levels.isEmpty() ? " is empty" : " does not vary") + ", so there is nothing to remove");
            }
            checkStrayWords(name, levels);
            boolean isNumber = areMeasured(levels);
            features.putAll(isNumber ? number(name, own) : indicators(name, own, levels));
            int empty = Collections.frequency(own, "");
            notices.add("removed " + Words.quoted(name) + " from every view, "
                    + (isNumber ? "as a number" : "as " + levels.size() + " levels")
                    + (empty == 0
                            ? ""
                            : "; " + empty + (empty == 1 ? " row lacks it, and counts" : " rows lack it, and count")
                                    + " as average"));
        });
        ViewData table = new ViewData(
                new ViewData.Source("the covariates", cells.size(), true, i -> "row " + i),
                List.copyOf(features.keySet()),
                List.copyOf(features.values()));
        return new Study(ids, groups, Optional.of(table));
    }

    private static boolean isNumber(String level) {
        return level.matches("-?\\d+(\\.\\d+)?");
    }

    /** A word such as "unknown" would make a level of every measurement. */
    private static void checkStrayWords(String name, List<String> levels) {
        List<String> numbers = levels.stream().filter(Study::isNumber).toList();
        List<String> words = levels.stream().filter(level -> !isNumber(level)).toList();
        if (!words.isEmpty() && numbers.size() > Math.max(FEW_CODES, words.size()) && areMeasured(numbers)) {
            throw new IllegalArgumentException("the covariate " + Words.quoted(name) + " has " + Words.listed(words)
                    + " among its numbers; write a number or NA there, or for levels start every cell with a letter");
        }
    }

    private static boolean areMeasured(List<String> levels) {
        if (!levels.stream().allMatch(Study::isNumber)) {
            return false;
        }
        DoubleSummaryStatistics range =
                levels.stream().mapToDouble(Double::parseDouble).summaryStatistics();
        boolean counts =
                (range.getMin() == 0 || range.getMin() == 1) && range.getMax() - range.getMin() + 1 == levels.size();
        return levels.stream().anyMatch(level -> level.contains(".")) || (levels.size() > FEW_CODES && !counts);
    }

    private static Map<Feature, ColumnCells> number(String name, List<String> cells) {
        return Map.of(
                new Feature(name, 0, Optional.empty()),
                ColumnCells.of(cells.stream()
                        .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                        .toArray()));
    }

    private static Map<Feature, ColumnCells> indicators(String name, List<String> cells, List<String> levels) {
        if (levels.size() > Math.min(MOST_LEVELS, cells.size() / 2)) {
            throw new IllegalArgumentException("the covariate " + Words.quoted(name) + " has " + levels.size()
                    + " levels in " + cells.size() + " rows, such as " + Words.listed(levels) + ", and at most "
                    + Math.min(MOST_LEVELS, cells.size() / 2) + " can be removed");
        }
        return Feature.indicators(name, 0, cells, levels);
    }
}
