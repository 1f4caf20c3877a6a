package org.mimax.plot;

/** The frame of a figure. */
record Axes(String title, String xLabel, String yLabel, double from, double to, boolean logX, boolean logY) {
    /** Typesets what a regime says of α in ASCII. */
    static String alphaLabel(String meaning) {
        String typeset = meaning.replace("sqrt", "√")
                .replace("1 ", "1")
                .replace('1', '₁')
                .replace('2', '₂');
        return meaning.equals("P") ? "pairs P" : "α = " + typeset;
    }

    Axes withTitle(String text) {
        return new Axes(text, xLabel, yLabel, from, to, logX, logY);
    }

    Axes withXLabel(String text) {
        return new Axes(title, text, yLabel, from, to, logX, logY);
    }

    Axes withLogs(boolean x, boolean y) {
        return new Axes(title, xLabel, yLabel, from, to, x, y);
    }
}
