package org.mimax.cli.options;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/** Matches a word as typed with the valid ones. */
public final class Spelling {
    private Spelling() {}

    /** The valid word, whatever the case and the spaces around it. */
    public static String match(String kind, String typed, Collection<String> valid) {
        String word = typed.strip().toLowerCase(Locale.ROOT);
        if (valid.contains(word)) {
            return word;
        }
        throw new IllegalArgumentException(
                unknown(kind, typed.strip(), valid) + "\nThe " + kind + "s are " + String.join(", ", valid) + ".");
    }

    /** Says that a word is unknown, and names the most similar valid one if there is any. */
    public static String unknown(String kind, String typed, Collection<String> valid) {
        // Picocli ranks only subcommands by similarity, so the valid words pose as those. With its hyphens, the typed
        // word
        // would count as an option.
        CommandSpec choices = CommandSpec.create();
        valid.forEach(word -> choices.addSubcommand(word, CommandSpec.create()));
        String word = typed.toLowerCase(Locale.ROOT).replaceFirst("^-+", "");
        List<String> similar = new UnmatchedArgumentException(new CommandLine(choices), List.of(word)).getSuggestions();
        return "unknown " + kind + " '" + typed + "'"
                + (similar.isEmpty() ? "" : "; did you mean '" + similar.get(0) + "'?");
    }

    /** An enum's constant, which is typed in lower case and with hyphens. */
    static <T extends Enum<T>> T constant(String kind, String typed, T[] constants) {
        List<String> names = Arrays.stream(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        return constants[names.indexOf(match(kind, typed, names))];
    }
}
