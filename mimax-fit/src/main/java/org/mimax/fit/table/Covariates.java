package org.mimax.fit.table;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The features that are regressed out of every view: an indicator for each level of a batch, or a number such as an age. */
public record Covariates(List<Feature> features, List<NumericColumn> columns) {
    /** Whole numbers are codes, as of batches, if there are so few, if they count from 0 or 1, or if they are nearly consecutive and each recurs. */
    private static final int FEW_CODES = 12;

    private static final int RECURS = 3;

    /** Ages and times are consecutive and recur too. */
    private static final Pattern AMOUNT = Pattern.compile("(?i)(?<![a-z])(age|year|month|week|day|time)s?(?![a-z])");

    private static final int MOST_LEVELS = 1000;

    /** From a table with a column for each covariate. */
    static Covariates of(Table table, List<Message> notices) {
        List<Feature> features = IntStream.range(0, table.width())
                .mapToObj(j -> features(table, j, notices))
                .flatMap(List::stream)
                .toList();
        return new Covariates(
                features,
                new Encoder(features)
                        .encode(
                                table,
                                feature -> table.header.find(feature.column()).orElseThrow()));
    }

    private static List<Feature> features(Table table, int j, List<Message> notices) {
        String name = table.columnName(j);
        String subject = "the covariate " + Names.quoted(name);
        Column column = table.columns.get(j);
        Categories categories = Categories.of(column);
        List<String> levels = categories.levels;
        if (levels.size() < 2) {
            throw new InputException(
                    subject + (levels.isEmpty() ? " is empty" : " does not vary") + ", so there is nothing to remove");
        }
        double[] numbers = Arrays.stream(column.numbers().values())
                .filter(Double::isFinite)
                .distinct()
                .toArray();
        List<String> words =
                column.words().stream().mapToObj(column::text).distinct().toList();
        // A word such as "unknown" would make a level of every measurement.
        if (!words.isEmpty()
                && ((numbers.length > Math.max(FEW_CODES, words.size()) && areMeasured(name, numbers, categories))
                        || words.stream().allMatch(Numbers::isNumber))) {
            throw Numbers.isNumber(words.get(0))
                    ? table.notANumber(column.words().nextSetBit(0), j, "")
                    : new InputException(
                            subject + " has " + Names.listed(words)
                                    + " among its numbers; write a number or NA there, or for levels start every value with a letter");
        }
        boolean isNumber = words.isEmpty() && areMeasured(name, numbers, categories);
        int most = Math.min(MOST_LEVELS, table.rows() / 2);
        if (!isNumber && levels.size() > most) {
            throw new InputException(subject + " has " + levels.size() + " levels in " + table.rows()
                    + " rows, such as " + Names.listed(levels) + ", and at most " + most + " can be removed");
        }
        long missing = Arrays.stream(categories.codes).filter(code -> code < 0).count();
        notices.add(Message.of("removed " + Names.quoted(name) + " from every view, "
                + (isNumber ? "as a number" : "as " + levels.size() + " levels")
                + (missing == 0
                        ? ""
                        : "; " + missing + (missing == 1 ? " row lacks it, and counts" : " rows lack it, and count")
                                + " as average")));
        categories.notice(Names.quoted(name)).ifPresent(notices::add);
        return isNumber ? List.of(Feature.numeric(name, 0)) : Feature.indicators(name, 0, levels);
    }

    private static boolean areMeasured(String name, double[] different, Categories categories) {
        DoubleSummaryStatistics range = Arrays.stream(different).summaryStatistics();
        boolean counts =
                (range.getMin() == 0 || range.getMin() == 1) && range.getMax() - range.getMin() + 1 == different.length;
        boolean recur = !AMOUNT.matcher(name).find()
                && 4 * different.length >= 3 * (range.getMax() - range.getMin() + 1)
                && Partition.of(categories.codes.length, i -> categories.codes[i]).stream()
                        .allMatch(rows -> rows.length >= RECURS || categories.codes[rows[0]] < 0);
        return Arrays.stream(different).anyMatch(value -> value != Math.rint(value))
                || (different.length > FEW_CODES && !counts && !recur);
    }
}
