package org.mimax.cli.options;

import java.util.List;
import org.mimax.api.Range;
import org.mimax.api.View;

/** The numbers of inputs of two views. */
public record Sizes(int first, int second) {
    static Sizes parse(Words words) {
        List<Words> both = words.split(",:", 2, "two numbers of inputs, such as 784,128");
        return new Sizes(
                Range.INPUTS.check(both.get(0).wholeNumber()),
                Range.INPUTS.check(both.get(1).wholeNumber()));
    }

    public int of(View view) {
        return view == View.FIRST ? first : second;
    }
}
