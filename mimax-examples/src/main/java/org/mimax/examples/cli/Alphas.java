package org.mimax.examples.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.mimax.api.LearningCurve;
import org.mimax.api.Sweep;
import org.mimax.plot.CurvePlot;

/** The values of {@code --alpha}. */
record Alphas(Function<LearningCurve, Sweep> sampling, boolean logarithmic) {
    static final String HELP = "A list (1,2,5), a range (FROM:TO:COUNT) or a log range (log:FROM:TO:COUNT).";

    static Alphas parse(String text) {
        Words words = new Words("--alpha", text);
        if (!text.contains(":")) {
            double[] listed =
                    words.split(",").stream().mapToDouble(Words::number).toArray();
            return new Alphas(curve -> curve.at(listed), false);
        }
        List<Words> parts = new ArrayList<>(words.split(":"));
        boolean logarithmic = parts.removeIf(part -> part.text().equalsIgnoreCase("log"));
        if (parts.size() != 3) {
            throw words.mistake("a list, FROM:TO:COUNT or log:FROM:TO:COUNT");
        }
        double from = parts.get(0).number();
        double to = parts.get(1).number();
        int count = new Words("the COUNT of --alpha", parts.get(2).text()).wholeNumber();
        return new Alphas(
                curve -> logarithmic ? curve.sampleLog(from, to, count) : curve.sample(from, to, count), logarithmic);
    }

    Sweep on(LearningCurve curve) {
        return sampling.apply(curve);
    }

    /** The plot with the axes that suit these values. */
    CurvePlot scale(CurvePlot plot) {
        return logarithmic ? plot.logAlpha().logError() : plot;
    }
}
