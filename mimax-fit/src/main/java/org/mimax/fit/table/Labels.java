package org.mimax.fit.table;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Dense;

/** The classes that the user has given to some of the samples. */
public final class Labels {
    /** What stands for "no label": always, and often. */
    private static final Pattern NONE = Pattern.compile("(?i)[?.-]+|unlabell?ed|unassigned");

    private static final Pattern DOUBTFUL = Pattern.compile("(?i)-1(\\.0+)?|unknown|none|missing");

    /** In the order of the alphabet, each in its first spelling. */
    public final List<String> names;

    /** For each sample an index into the names, or −1. */
    public final int[] classes;

    /** The samples that have a label. */
    public final int[] rows;

    public Labels(List<String> names, int[] classes) {
        this.names = names;
        this.classes = classes;
        rows = IntStream.range(0, classes.length).filter(i -> classes[i] >= 0).toArray();
    }

    public static Labels none(int rows) {
        return new Labels(List.of(), IntStream.generate(() -> -1).limit(rows).toArray());
    }

    /** From a column with a value for each sample. The source is for messages. */
    static Labels of(Column column, String source, List<Message> notices) {
        IntFunction<String> label =
                i -> column.isMissing(i) ? "" : Normalizer.normalize(column.text(i), Normalizer.Form.NFC);
        Categories all = new Categories(column.length(), label);
        Limits.CLASSES.named("the number of different labels").check(Math.max(2, all.levels.size() - 1));
        BitSet none = placeholders(all, notice -> notices.add(Message.of(source + ": " + notice)));
        Categories kept =
                new Categories(column.length(), i -> all.codes[i] < 0 || none.get(all.codes[i]) ? "" : label.apply(i));
        if (kept.levels.isEmpty()) {
            throw new InputException(source + ": it labels none of the rows");
        }
        kept.notice(source).ifPresent(notices::add);
        return new Labels(kept.spellings, kept.codes);
    }

    /** The levels that stand for no label. So does -1, as in scikit-learn, where it is on most rows and not just the opposite of 1. */
    private static BitSet placeholders(Categories labels, Consumer<String> notices) {
        List<String> names = labels.levels;
        boolean signs = names.stream().allMatch(name -> name.matches("[-+]?1(\\.0+)?"));
        boolean grades = names.stream().anyMatch(name -> name.matches("\\++"));
        int[] counts = new int[names.size()];
        Arrays.stream(labels.codes).filter(code -> code >= 0).forEach(code -> counts[code]++);
        BitSet none = new BitSet();
        for (int c = 0; c < counts.length; c++) {
            String name = names.get(c);

            boolean most = 2 * counts[c] > labels.codes.length;
            boolean doubtful = DOUBTFUL.matcher(name).matches();
            String which = Names.quoted(name) + ", on " + counts[c] + " rows, ";
            if ((NONE.matcher(name).matches() && !(grades && name.matches("-+")))
                    || (doubtful && name.startsWith("-") && most && !signs)) {
                none.set(c);
                notices.accept(which + "is treated as no label; rename it if it is a class");
            } else if (doubtful && (most || !signs)) {
                notices.accept(which + "is treated as a class; leave it empty if it means no label");
            }
        }
        return none;
    }

    public Labels ofRows(int[] picked) {
        return new Labels(names, Dense.pick(classes, picked));
    }

    /** The names of so many classes: those of the labels, and then numbers, which count from a given first one. */
    public List<String> classNames(int count, int first) {
        Stream<String> numbers = IntStream.iterate(names.size() + first, k -> k + 1)
                .mapToObj(String::valueOf)
                .filter(name -> !names.contains(name));
        return Stream.concat(names.stream(), numbers).limit(count).toList();
    }

    /** In weights with a row for each class, gives each labelled sample a weight in its own class, and none in the others. */
    public void impose(double[][] weights, double weight) {
        for (int c = 0; c < weights.length; c++) {
            for (int i : rows) {
                weights[c][i] = classes[i] == c ? weight : 0;
            }
        }
    }
}
