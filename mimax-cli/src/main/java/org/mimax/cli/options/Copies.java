package org.mimax.cli.options;

import java.util.List;
import org.mimax.api.Range;
import org.mimax.theory.Setting;

/** The value of {@code --copies}. */
public record Copies(int first, int second) {
    public static final Copies ONE_EACH = new Copies(1, 1);
    public static final String HELP =
            "How many views are like the first, and how many like the second, 1 to 1000 each. Default: 1,1.";

    static Copies parse(Words words) {
        List<Words> both = words.split(",:", 2, "two numbers of views, such as 1,4");
        return new Copies(
                Range.COPIES.check(both.get(0).wholeNumber()),
                Range.COPIES.check(both.get(1).wholeNumber()));
    }

    public Setting applyTo(Setting setting) {
        return Converters.blaming("--copies", () -> setting.copies(first, second));
    }
}
