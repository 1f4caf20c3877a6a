package org.mimax.fit.table;

import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A number with its unit, such as "12.9 mg". A duration as pandas writes it is in seconds. */
record Quantity(String number, String unit) {
    private static final Pattern FORM = Pattern.compile(
            "([-+\u2212]?\\d[\\d.,]*)\\h?([\\p{L}\u00B0][\\p{L}\u00B2\u00B3]*(?:/\\p{L}+[23\u00B2\u00B3]?)?)");
    private static final Pattern DURATION =
            Pattern.compile("(-?\\d{1,9}) days?,? \\+?(\\d{1,2}):(\\d\\d):(\\d\\d(?:\\.\\d+)?)");

    static Optional<Quantity> of(String text) {
        Matcher time = DURATION.matcher(text);
        if (time.matches()) {
            double minutes = (24.0 * Long.parseLong(time.group(1)) + Integer.parseInt(time.group(2))) * 60
                    + Integer.parseInt(time.group(3));
            return Optional.of(new Quantity(Names.ofNumber(60 * minutes + Double.parseDouble(time.group(4))), "s"));
        }
        Matcher parts = FORM.matcher(text);
        return parts.matches() && Numbers.isNumber(parts.group(1))
                ? Optional.of(new Quantity(parts.group(1), parts.group(2)))
                : Optional.empty();
    }

    /** The one unit that all words of a column have, if there is such a unit. */
    static Optional<String> commonUnit(Column column) {
        IntFunction<Optional<String>> unit = i -> of(column.text(i)).map(Quantity::unit);
        Optional<String> first = column.words().isEmpty()
                ? Optional.empty()
                : unit.apply(column.words().nextSetBit(0));
        return first.filter(own -> column.words().stream().mapToObj(unit).allMatch(first::equals));
    }

    /** A column's numbers without their unit. Whatever has another unit, or is ambiguous, stays a word. */
    static Column stripped(Column column, String unit, ValueParser ofTable) {
        IntFunction<String> number = i -> of(column.text(i))
                .filter(own -> own.unit.equals(unit))
                .map(Quantity::number)
                .orElse(column.text(i));
        ValueParser parser = ofTable.preferring(
                Numbers.provedBy(column.words().stream().mapToObj(number).toList()));
        ColumnBuilder numbers = new ColumnBuilder(column.length());
        for (int i = 0; i < column.length(); i++) {
            if (column.words().get(i)) {
                parser.add(numbers, number.apply(i), false);
            } else {
                numbers.copy(column, i);
            }
        }
        return numbers.build();
    }
}
