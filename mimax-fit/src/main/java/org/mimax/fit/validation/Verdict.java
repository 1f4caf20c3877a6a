package org.mimax.fit.validation;

import java.util.Locale;
import org.mimax.data.PermutationTest;
import org.mimax.fit.model.FittedModel;
import org.mimax.fit.table.Message;

/**
 * Whether the views share anything.
 *
 * @param pValue NaN if no valid test can be made
 * @param sentence the answer in words, with its basis or with the cause of there being none
 */
public record Verdict(double pValue, Message sentence) {
    static Verdict of(double pValue, String basis) {
        String answer = pValue <= FittedModel.Summary.CLEAR
                ? "The views share something"
                : pValue <= FittedModel.Summary.DOUBTFUL ? "The views may share something" : "Nothing shared was found";
        return new Verdict(
                pValue,
                Message.of(String.format(
                        Locale.ROOT,
                        "%s: p = %.3f%s, on %s.",
                        answer,
                        pValue,
                        pValue <= PermutationTest.LEAST ? " or less" : "",
                        basis)));
    }

    static Verdict withheld(Message cause) {
        return new Verdict(Double.NaN, cause.after("No verdict: "));
    }

    public boolean isShared() {
        return pValue <= FittedModel.Summary.DOUBTFUL;
    }
}
