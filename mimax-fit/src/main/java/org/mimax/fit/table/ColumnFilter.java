package org.mimax.fit.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides which features a fit takes from each column of a view, and notes why it leaves the others out. */
final class ColumnFilter {
    /** A categorical column has few levels; or, where the user asks for it, at most the second number. */
    private static final int FEW_LEVELS = 50;

    private static final int MOST_LEVELS = 1000;

    /** Beside words, more different numbers than this, and than the words, are measurements and not grades. */
    private static final int GRADES = 5;

    /** In fewer rows, whole numbers may all differ or keep rising by chance. */
    private static final int ROWS_TO_TELL = 8;

    private static final int DATES_READ = 100;
    private static final String MONTH =
            "(jan(uary?)?|feb(ruary?)?|mar(ch)?|apr(il)?|may|jun[ei]?|jul[iy]?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)\\.?";
    static final Pattern DATE = Pattern.compile(
            "(?i)(\\d{1,4}([-/.])\\d{1,2}\\2\\d{1,4}|\\d{4}-(0\\d|1[0-2])|\\d{1,2}:\\d{2}|(\\p{L}+,? )?(\\d{1,2}\\.?[ -])?"
                    + MONTH + "[ -]\\d+|\\d{1,2}\\.?[ -]" + MONTH + ")(\\D.*)?");

    private static final Pattern TIME = Pattern.compile("(?i)t|time(stamp)?|date|day|week|month|year");

    private final Table table;
    private final BitSet used;
    private final List<Message> notices = new ArrayList<>();

    /** The names of the columns that are left out, by the reason. */
    private final Map<String, List<String>> leftOut = new LinkedHashMap<>();

    ColumnFilter(Table table, List<String> used) {
        this.table = table;
        this.used = table.columnsNamed(used);
    }

    static boolean hasDates(Table table) {
        return IntStream.range(0, table.width()).anyMatch(j -> isTime(table, j));
    }

    static boolean isTime(Table table, int j) {
        Column column = table.columns.get(j);
        return TIME.matcher(table.columnName(j)).matches()
                || (!column.words().isEmpty()
                        && DATE.matcher(column.text(column.words().nextSetBit(0)))
                                .matches());
    }

    boolean isAskedFor(Feature feature) {
        return used.get(feature.position());
    }

    /** None if the column is left out. A word among measurements is refused. */
    List<Feature> features(int j) {
        Column column = table.columns.get(j);
        String name = table.columnName(j);
        if (column.words().isEmpty()) {
            return unless(reasonAgainstNumbers(j, column.numbers()), j, () -> List.of(Feature.numeric(name, j)));
        }
        Categories categories = Categories.of(column);
        long present = Arrays.stream(categories.codes).filter(code -> code >= 0).count();
        boolean few = categories.levels.size() <= FEW_LEVELS && 2L * categories.levels.size() <= present;
        Optional<String> unit = few ? Optional.empty() : Quantity.commonUnit(column);
        if (unit.isPresent()) {
            Column stripped = Quantity.stripped(column, unit.get(), table.parser);
            return unless(
                    reasonAgainstNumbers(j, stripped.numbers())
                            .filter(reason -> stripped.words().isEmpty()),
                    j,
                    () -> {
                        notices.add(Message.of(
                                "read " + Names.quoted(name) + " as numbers in " + Names.quoted(unit.get())));
                        return List.of(new Feature(name, j, Optional.empty(), unit));
                    });
        }
        return unless(
                used.get(j) ? Optional.empty() : reasonAgainstWords(j, categories.levels.size(), few),
                j,
                () -> indicators(j, categories));
    }

    private List<Feature> unless(Optional<String> reason, int j, Supplier<List<Feature>> features) {
        if (reason.isEmpty() || used.get(j)) {
            return features.get();
        }
        leaveOut(table.columnName(j), reason.get());
        return List.of();
    }

    private List<Feature> indicators(int j, Categories categories) {
        String name = table.columnName(j);
        if (categories.levels.size() > MOST_LEVELS) {
            throw table.error("the column " + Names.quoted(name) + " has " + categories.levels.size()
                    + " categories, and at most " + MOST_LEVELS + " can be used");
        }
        if (categories.levels.stream().anyMatch(Numbers::isNumber)) {
            notices.add(
                    Message.of("read " + Names.quoted(name) + " as categories, since it has text beside its numbers"));
        }
        categories.notice(Names.quoted(name)).ifPresent(notices::add);
        return Feature.indicators(name, j, categories.levels);
    }

    private Optional<String> reasonAgainstWords(int j, int levels, boolean few) {
        Column column = table.columns.get(j);
        List<String> first =
                column.words().stream().limit(DATES_READ).mapToObj(column::text).toList();
        int words = column.words().cardinality();
        double[] numbers = Arrays.stream(column.numbers().values())
                .filter(value -> !Double.isNaN(value))
                .toArray();
        long different = Arrays.stream(numbers).distinct().count();
        if (isMostly(first, DATE.asMatchPredicate()) && words > numbers.length) {
            return Optional.of("dates or times");
        }
        if (words <= numbers.length
                || different > Math.max(GRADES, levels - different)
                || isMostly(first, Numbers::isNumber)) {
            InputException refusal = table.notANumber(
                            column.words().nextSetBit(0), j, ", though " + numbers.length + " values of the column are")
                    .hint(", or leave the column out with %s", "ignore", table.columnName(j));
            throw different <= GRADES && numbers.length > 0
                    ? refusal.hint(", or take it as categories with %s", "use", table.columnName(j))
                    : refusal;
        }
        if (few) {
            return Optional.empty();
        }
        if (isMostly(
                first,
                text -> text.matches("[<>~]?\\d[\\d.,]*\\h?\\p{L}+(\\h\\d+\\h?\\p{L}+)*") && !text.matches("\\w+"))) {
            return Optional.of("numbers in several units");
        }
        boolean prose = isMostly(first, text -> text.contains(" "));
        return Optional.of(
                levels == words + numbers.length && !prose
                        ? "identifiers"
                        : prose && 2 * levels > words ? "free text" : "too many categories");
    }

    private static boolean isMostly(List<String> texts, Predicate<String> kind) {
        return 2 * texts.stream().filter(kind).count() > texts.size();
    }

    /** Whole numbers that all differ number the rows if they are in order, or if their column is named so. Ranks do neither. */
    private Optional<String> reasonAgainstNumbers(int j, NumericColumn column) {
        int present = column.length() - column.missing().cardinality();
        if (present == 0) {
            return Optional.of("empty");
        }
        if (present < ROWS_TO_TELL
                || column.nonZero < present - 1
                || !Arrays.stream(column.values())
                        .allMatch(value -> Double.isNaN(value) || value == Math.rint(value))) {
            return Optional.empty();
        }
        double[] whole = Arrays.stream(column.values())
                .filter(value -> !Double.isNaN(value))
                .toArray();
        boolean rises = IntStream.range(1, present).allMatch(i -> whole[i] > whole[i - 1]);
        boolean counts = Math.abs(whole[present - 1] - whole[0]) == present - 1
                && IntStream.range(1, present).allMatch(i -> Math.abs(whole[i] - whole[i - 1]) == 1);
        boolean named = Header.isIdName(table.columnName(j))
                || (j == 0
                        && table.header.isGiven
                        && table.header.written.get(0).isEmpty());
        if (counts) {
            return Optional.of("a row index");
        }
        return Optional.of("identifiers")
                .filter(reason ->
                        rises || (named && Arrays.stream(whole).distinct().count() == present));
    }

    void leaveOut(String name, String reason) {
        leftOut.computeIfAbsent(reason, absent -> new ArrayList<>()).add(name);
    }

    List<Message> notices() {
        return Stream.concat(
                        notices.stream(),
                        leftOut.entrySet().stream()
                                .map(entry -> Message.of(
                                        "left out " + Names.listed(entry.getValue()) + " (" + entry.getKey() + ")")))
                .toList();
    }
}
