package org.mimax.fit.table;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mimax.api.internal.Text;

/**
 * A message to the user, with the options that would help as data. Java, the command and Python each have a wording, which
 * turns the name of a Java method and its value into what their users type, or into "" if they have no such option.
 */
public record Message(String text, List<Hint> hints) {
    /** Words that have %s in place of an option. */
    public record Hint(String words, String option, Object value) {}

    public static Message of(String text) {
        return new Message(text, List.of());
    }

    public Message hint(String words, String option, Object value) {
        return new Message(
                text,
                Stream.concat(hints.stream(), Stream.of(new Hint(words, option, value)))
                        .toList());
    }

    public Message after(String opening) {
        return new Message(opening + text, hints);
    }

    public String worded(BiFunction<String, Object, String> wording) {
        StringBuilder all = new StringBuilder(text);
        for (Hint hint : hints) {
            String typed = wording.apply(hint.option, hint.value);
            all.append(typed.isEmpty() ? "" : hint.words.replace("%s", typed));
        }
        return all.toString();
    }

    /** The wording for users of the library. */
    public static String inJava(String method, Object value) {
        if (value instanceof Set<?> numbers) {
            return numbers.stream().map(String::valueOf).collect(Collectors.joining(", ", method + "(", ")"));
        }
        if (method.equals("boundary")) {
            return "boundary(Boundary." + value.toString().toUpperCase(Locale.ROOT) + ")";
        }
        String quote = value instanceof Character ? "'" : value instanceof String word && !word.isEmpty() ? "\"" : "";
        return method + "(" + quote + Text.printable(value.toString()) + quote + ")";
    }
}
