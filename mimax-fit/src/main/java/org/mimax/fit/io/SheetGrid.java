package org.mimax.fit.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.Numbers;

/** The rows of a worksheet, with each cell as the text that it would have in a CSV file. */
final class SheetGrid implements Grid {
    /** Excel's own limits. */
    private static final int MOST_ROWS = 1 << 20;

    private static final int MOST_COLUMNS = 1 << 14;
    private static final int SECONDS_A_DAY = 86_400;

    /** The last day of the year 9999. */
    private static final int LAST_DAY = 2_958_465;

    private final Workbook book;
    private final Workbook.Part part;
    private final char mark;
    private final List<String> notices;

    /** The next row that has a value. The file leaves out the others, or gives them only a style. */
    private Optional<Line> ahead = Optional.empty();

    private int read;
    private int given;
    private int errors;
    private int unsaved;

    /** Numbers are written with the given decimal mark, which is that of the texts that are numbers. */
    SheetGrid(Workbook book, Workbook.Sheet sheet, char mark, List<String> notices) throws IOException {
        this.book = book;
        this.mark = mark;
        this.notices = notices;
        part = book.open(sheet.part(), false);
    }

    @Override
    public Optional<Line> next() throws IOException {
        try {
            while (ahead.isEmpty() && part.next()) {
                ahead = part.is("row") ? Optional.of(row()).filter(line -> !line.isBlank()) : ahead;
            }
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw part.malformed();
        }
        Optional<Line> line = ahead.map(own -> own.number() > ++given ? new Line(given, List.of()) : own);
        ahead = ahead.filter(own -> own.number() > given);
        return line;
    }

    private Line row() throws IOException {
        read = Math.max(read + 1, part.attribute("r").isEmpty() ? 0 : Integer.parseInt(part.attribute("r")));
        if (read > MOST_ROWS) {
            throw book.tooLarge("over " + MOST_ROWS + " rows");
        }
        List<String> cells = new ArrayList<>();
        for (int column = 0; part.nextWithin("row"); ) {
            if (part.is("c")) {
                column = Math.max(
                        column + 1,
                        part.attribute("r")
                                .chars()
                                .takeWhile(Character::isLetter)
                                .limit(3)
                                .reduce(0, (sum, letter) -> 26 * sum + letter - 'A' + 1));
                String text = cell();
                if (!text.isEmpty()) {
                    Objects.checkIndex(column - 1, MOST_COLUMNS);
                    cells.addAll(Collections.nCopies(column - 1 - cells.size(), ""));
                    cells.add(text);
                }
            }
        }
        return new Line(read, cells);
    }

    private String cell() throws IOException {
        String type = part.attribute("t");
        String style = part.attribute("s");
        String value = "";
        boolean isFormula = false;
        while (part.nextWithin("c")) {
            isFormula |= part.is("f");
            value = part.is("v") ? Names.trimmed(part.text()) : part.is("is") ? part.richText() : value;
        }
        if (value.isEmpty()) {
            unsaved += isFormula && !type.equals("str") ? 1 : 0;
            return "";
        }
        errors += type.equals("e") ? 1 : 0;
        return switch (type) {
            case "s" -> book.sharedTexts.get(Integer.parseInt(value));
            case "b" -> String.valueOf(value.matches("1|true"));
            case "e" -> "#N/A";
            case "d" -> value.replaceFirst("T00:00(:00(\\.0+)?)?Z?$", "");
            case "str", "inlineStr" -> value;
            default -> number(value, !style.isEmpty() && book.dateStyles.get(Integer.parseInt(style)));
        };
    }

    private String number(String value, boolean isDate) {
        double number = isDate || value.contains("E") || value.contains("e") ? Numbers.POINT.parse(value) : Double.NaN;
        if (isDate && number >= 0 && number <= LAST_DAY) {
            return book.epoch
                    .plusSeconds(Math.round(number * SECONDS_A_DAY))
                    .toString()
                    .replaceFirst("T00:00$", "");
        }
        // A long id is stored with an exponent, and must read as its digits.
        return (Math.abs(number) < 1e20 && number == Math.rint(number) ? Names.ofNumber(number) : value)
                .replace('.', mark);
    }

    @Override
    public boolean isSheet() {
        return true;
    }

    @Override
    public double progress() {
        return part.progress();
    }

    @Override
    public List<String> notices() {
        List<String> all = new ArrayList<>(notices);
        if (errors > 0) {
            all.add(errors + " cells have an error, such as #DIV/0!, and count as missing");
        }
        if (unsaved > 0) {
            all.add(
                    unsaved
                            + " formulas have no saved value, and count as missing; to get their values, open the workbook and save it");
        }
        return all;
    }
}
