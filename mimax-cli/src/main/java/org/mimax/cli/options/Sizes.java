package org.mimax.cli.options;

import org.mimax.api.View;
import org.mimax.api.internal.Range;

/** The numbers of inputs of two views. */
public record Sizes(int first, int second) {
    static Sizes parse(OptionText words) {
        return words.pair("two numbers of inputs, such as 784,128", Range.INPUTS, Sizes::new);
    }

    public int of(View view) {
        return view == View.FIRST ? first : second;
    }
}
