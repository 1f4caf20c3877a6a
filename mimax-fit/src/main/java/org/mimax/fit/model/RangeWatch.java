package org.mimax.fit.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mimax.api.internal.Dense;
import org.mimax.api.internal.Text;
import org.mimax.data.Each;
import org.mimax.data.InlierRange;
import org.mimax.fit.table.Feature;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.transform.ColumnScale;

/** Notices columns whose values are not where the fit saw them, as when they come in other units. */
final class RangeWatch {
    /** So many values are outside the range, or so close together, by more than chance. */
    private static final int SEVERAL = 3;

    private static final int MANY = 20;

    /** Different values that all lie within this share of the range are in a larger unit. */
    private static final double SHRUNK = 0.02;

    /** Columns with a smaller share of the squared slopes move few classes. */
    private static final double MATTERS = 0.05;

    private static final int NAMED = 3;

    private final List<Feature> features;
    private final List<ColumnScale> scales;
    private final List<InlierRange> ranges;
    private final double[] least;
    private final double[] most;
    private final long[] counts;
    private final long[] outside;

    /** The ranges are those of the support, as far as there is one, since that includes a rare class whose values were clipped. */
    RangeWatch(List<Feature> features, List<ColumnScale> scales, List<Support> support) {
        ranges = IntStream.range(0, features.size())
                .mapToObj(j -> j < support.size()
                        ? new InlierRange(support.get(j).least(), support.get(j).most())
                        : scales.get(j).range())
                .toList();
        this.features = features;
        this.scales = scales;
        least = Each.value(new double[features.size()], zero -> Double.POSITIVE_INFINITY);
        most = Dense.scaled(least, -1);
        counts = new long[features.size()];
        outside = new long[features.size()];
    }

    /** Counts the values of a batch that lie outside the fit's range. Imputed values do not count, nor do some rows that get no class. */
    void add(List<NumericColumn> given, List<NumericColumn> prepared, BitSet classless) {
        for (int j = 0; j < features.size(); j++) {
            int column = j;
            BitSet missing = (BitSet) given.get(j).missing().clone();
            missing.or(classless);
            int[] zeros = {given.get(j).length()};
            prepared.get(j).forEach((i, value) -> {
                zeros[0]--;
                add(column, value, missing.get(i) || Double.isNaN(value) ? 0 : 1);
            });
            add(j, 0, zeros[0]);
        }
    }

    private void add(int j, double value, int times) {
        if (times > 0) {
            least[j] = value < least[j] ? value : least[j];
            most[j] = value > most[j] ? value : most[j];
            counts[j] += times;
            outside[j] += ranges.get(j).clip(value) == value ? 0 : times;
        }
    }

    /** Refuses a table if columns that matter to its classes lie mostly outside the range.  */
    void check(String table, Classifier classifier) {
        int[] strange = numeric()
                .filter(j -> 2 * outside[j] > counts[j] && outside[j] >= SEVERAL)
                .toArray();
        if (strange.length == 0) {
            return;
        }
        double[] slopes = Arrays.copyOf(classifier.squaredSlopes(), features.size());
        if (Arrays.stream(Dense.pick(slopes, strange)).sum()
                > MATTERS * Arrays.stream(slopes).sum()) {
            int[] worst = Dense.pick(strange, Dense.order(Dense.scaled(Dense.pick(slopes, strange), -1)));
            InputException refusal = new InputException(table + ": " + findings(Arrays.stream(worst))
                    + ". The model cannot classify such rows. Convert or normalise them as those of the fit were");
            throw strange.length > NAMED
                    ? refusal
                    : refusal.hint(
                            ", or give %s to take a column as missing",
                            "ignore", features.get(worst[0]).column());
        }
    }

    Optional<String> notice() {
        return Optional.of(findings(numeric()))
                .filter(text -> !text.isEmpty())
                .map(text -> text + ". Check that the units are those of the fit");
    }

    private IntStream numeric() {
        return IntStream.range(0, features.size())
                .filter(j -> features.get(j).category().isEmpty());
    }

    private String findings(IntStream columns) {
        List<String> all =
                columns.mapToObj(this::finding).flatMap(Optional::stream).toList();
        return all.stream().limit(NAMED).collect(Collectors.joining("; "))
                + (all.size() > NAMED ? "; so too in " + (all.size() - NAMED) + " more columns" : "");
    }

    private Optional<String> finding(int j) {
        double low = ranges.get(j).low();
        double high = ranges.get(j).high();
        boolean far = least[j] < 2 * low - high || most[j] > 2 * high - low || (low > 0 && most[j] < low / 10);
        boolean isOutside = 2 * outside[j] > counts[j] && (far || outside[j] >= SEVERAL);
        if (!isOutside
                && !(counts[j] >= MANY
                        && most[j] > least[j]
                        && most[j] - least[j] < SHRUNK * (high - low)
                        && most[j] < scales.get(j).fill())) {
            return Optional.empty();
        }
        String fitted = "the fit's range, " + Text.brief(low) + " to " + Text.brief(high);
        String seen = " run from " + Text.brief(least[j]) + " to " + Text.brief(most[j]);
        String values = counts[j] + " values of " + Names.quoted(features.get(j).column());
        return Optional.of(
                isOutside
                        ? (outside[j] == counts[j] ? "all " : outside[j] + " of ") + values + " are outside " + fitted
                                + ": they" + seen
                        : "the " + values + seen + ", a tiny part of " + fitted);
    }
}
