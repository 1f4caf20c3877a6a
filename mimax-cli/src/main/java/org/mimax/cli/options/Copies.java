package org.mimax.cli.options;

import org.mimax.api.internal.Range;
import org.mimax.theory.Setting;

/** The value of {@code --copies}. */
public record Copies(int first, int second) {
    public static final Copies ONE_EACH = new Copies(1, 1);
    public static final String HELP =
            "How many views are like the first, and how many like the second, 1 to 1000 each. Default: 1,1.";

    static Copies parse(OptionText words) {
        return words.pair("two numbers of views, such as 1,4", Range.COPIES, Copies::new);
    }

    public Setting applyTo(Setting setting) {
        return Converters.blaming("--copies", () -> setting.copies(first, second));
    }
}
