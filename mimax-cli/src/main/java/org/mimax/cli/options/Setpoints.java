package org.mimax.cli.options;

import java.util.ArrayList;
import java.util.List;

/**
 * One value, or a range [log:]FROM:TO[:COUNT].
 *
 * @param count 0 for a range that leaves it out
 */
public record Setpoints(double from, double to, int count, boolean logarithmic, boolean isRange) {
    public static Setpoints of(double value) {
        return new Setpoints(value, value, 1, false, false);
    }

    static Setpoints parse(OptionText words) {
        if (!words.text().contains(":")) {
            return of(words.number());
        }
        List<OptionText> parts = new ArrayList<>(words.split(":"));
        boolean logarithmic = parts.removeIf(part -> part.text().equalsIgnoreCase("log"));
        if (parts.size() != 2 && parts.size() != 3) {
            throw words.mistake("FROM:TO:COUNT or log:FROM:TO:COUNT");
        }
        Setpoints range = new Setpoints(
                parts.get(0).number(),
                parts.get(1).number(),
                parts.size() == 3 ? parts.get(2).wholeNumber() : 0,
                logarithmic,
                true);
        if (range.from > range.to) {
            throw words.mistake("FROM:TO:COUNT with a FROM that does not exceed TO");
        }
        return range;
    }
}
