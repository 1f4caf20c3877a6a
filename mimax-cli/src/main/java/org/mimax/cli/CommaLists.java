package org.mimax.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The shell splits an unquoted "4, 6, 10" into three words. This joins them again, but leaves texts and files alone. */
final class CommaLists {
    private CommaLists() {}

    static String[] joined(String[] words, CommandSpec command) {
        List<String> joined = new ArrayList<>();
        int next = 0;
        while (next < words.length) {
            String word = words[next++];
            if (takesList(command, word.split("=", 2)[0]) && next < words.length) {
                if (!word.contains("=")) {
                    joined.add(word);
                    word = words[next++];
                }
                while (next < words.length
                        && (words[next].startsWith(",") || (word.endsWith(",") && !words[next].startsWith("--")))) {
                    word += words[next++];
                }
            }
            joined.add(word);
        }
        return joined.toArray(String[]::new);
    }

    /** Of the options that take text, only those for columns take a list. */
    private static boolean takesList(CommandSpec command, String name) {
        OptionSpec option = command.optionsMap().get(name);
        return option != null
                && (option.paramLabel().equals("COLUMNS")
                        || !List.of(String.class, Path.class, boolean.class).contains(option.auxiliaryTypes()[0]));
    }
}
