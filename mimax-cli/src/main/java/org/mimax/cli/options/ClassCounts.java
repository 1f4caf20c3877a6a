package org.mimax.cli.options;

import java.util.List;

/** A number of classes, or a range of them. */
public record ClassCounts(int from, int to) {
    static ClassCounts parse(OptionText words) {
        List<OptionText> ends = words.split(":");
        if (ends.size() > 2 || words.text().matches(".*\\d\\s*(-|\\.\\.)\\s*\\d.*")) {
            throw words.mistake("a number, or FROM:TO as in 2:10");
        }
        return new ClassCounts(
                ends.get(0).wholeNumber(), ends.get(ends.size() - 1).wholeNumber());
    }
}
