package org.mimax.cli.options;

import java.util.List;
import org.mimax.api.internal.Range;

/** One of several shares of a run, counting from 1. */
public record Shard(int number, int count) {
    static Shard parse(OptionText words) {
        List<OptionText> both = words.split("/", 2, "NUMBER/COUNT, such as 2/8");
        int count = Range.of("the number of shards", 1, 1e6).check(both.get(1).wholeNumber());
        return new Shard(
                Range.of("a shard's number", 1, count).check(both.get(0).wholeNumber()), count);
    }
}
