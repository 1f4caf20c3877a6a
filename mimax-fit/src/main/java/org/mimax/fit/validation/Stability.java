package org.mimax.fit.validation;

import java.util.List;
import java.util.stream.IntStream;
import org.mimax.data.ContingencyTable;
import org.mimax.data.Matching;

/** How far refits bear out the classes of a fit, when each names its own after those. */
public final class Stability {
    /** A class with less is not to be trusted: a refit then gives about a fifth of its rows to others, and takes as many. */
    public static final double SOUND = 0.75;

    /** For each row, the share of the refits that give it its class. */
    public final double[] ofRows;

    /** For each class, the mean of Cohen's κ on which rows are in it. The overlap alone would flatter a large class. */
    public final double[] ofClasses;

    /** Compares each refit's classes with the fit's. The class −1 stands for a row without any view. */
    Stability(List<int[]> ofRefits, int[] classes, int count) {
        int refits = ofRefits.size();
        int[] agreeing = new int[classes.length];
        ofClasses = new double[count];
        for (int[] own : ofRefits) {
            ContingencyTable both = ContingencyTable.of(classes, own, count);
            int[] names = Matching.best(both.joint);
            IntStream.range(0, classes.length)
                    .forEach(i -> agreeing[i] += classes[i] >= 0 && own[i] == names[classes[i]] ? 1 : 0);
            for (int c = 0; c < count; c++) {
                double byChance = both.firstShares[c] * both.secondShares[names[c]];
                double most = (both.firstShares[c] + both.secondShares[names[c]]) / 2;
                ofClasses[c] +=
                        Math.max(0, both.joint[c][names[c]] - byChance) / Math.max(1e-12, most - byChance) / refits;
            }
        }
        ofRows = IntStream.range(0, classes.length)
                .mapToDouble(i -> classes[i] < 0 ? Double.NaN : (double) agreeing[i] / refits)
                .toArray();
    }
}
