package org.mimax.fit.table;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.io.FilenameUtils;

/** Shares out the columns of one wide table among patterns, each of which makes a view. */
public final class Split {
    private Split() {}

    private static boolean matches(String pattern, String name) {
        return FilenameUtils.wildcardMatch(Names.folded(name), Names.folded(pattern));
    }

    /** Each pattern's columns, among those that may be features. */
    public static List<int[]> columns(Table table, List<String> patterns, int[] eligible) {
        List<int[]> views = patterns.stream()
                .map(pattern -> Arrays.stream(eligible)
                        .filter(j -> matches(pattern, table.columnName(j)))
                        .toArray())
                .toList();
        BitSet taken = new BitSet();
        for (int v = 0; v < views.size(); v++) {
            String pattern = patterns.get(v);
            if (views.get(v).length == 0) {
                Orientation.checkExpected(table, name -> patterns.stream().anyMatch(own -> matches(own, name)), 1);
                throw table.error("no column matches the pattern " + Names.quoted(pattern)
                        + ", in which * stands for any text; its columns are " + Names.listed(table.header.names));
            }
            for (int j : views.get(v)) {
                if (taken.get(j)) {
                    String name = table.columnName(j);
                    throw table.error("the column " + Names.quoted(name) + " matches the patterns "
                            + Names.listed(patterns.stream()
                                    .filter(own -> matches(own, name))
                                    .toList()) + ", but can be in only one view");
                }
                taken.set(j);
            }
        }
        return views;
    }
}
