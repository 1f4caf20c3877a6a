package org.mimax.fit.table;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The features of a view, and the table that they came from.
 *
 * @param width how many columns that had
 * @param named whether they had names
 */
public record ViewSchema(String name, int width, boolean named, List<Feature> features) {
    /** The indices of the features that are numbers, and not indicators of a category. */
    public int[] numeric() {
        return IntStream.range(0, features.size())
                .filter(j -> features.get(j).category().isEmpty())
                .toArray();
    }

    /** The pattern that split it off, the part of its file, or the file's name without its folder and its ending. A title such as ADT/HTO has no folder. */
    public String shortName() {
        return name.matches(".* \\(.*\\*.*\\)")
                ? name.substring(name.lastIndexOf(" (") + 2).replaceAll("^[*_.\\s]+|[*_.:\\s]*\\)$", "")
                : name.replaceFirst("(?i)^.*\\.(h5|h5ad|h5mu|xlsx):|^(?:.*[/\\\\](?=.*\\.)|[/.].*[/\\\\])", "")
                        .replaceFirst("(?i)(\\.(csv|tsv|txt|mtx|xlsx|h5|h5ad|gz))+$", "");
    }

    /** A feature's name without its kind, if that is the name of the view. */
    public String shortName(int feature) {
        String full = features.get(feature).toString();
        int cut = full.indexOf(": ");
        return cut > 0 && name.endsWith(" (" + full.substring(0, cut) + ": *)") ? full.substring(cut + 2) : full;
    }
}
