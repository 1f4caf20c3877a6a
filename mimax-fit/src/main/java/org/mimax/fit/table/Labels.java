package org.mimax.fit.table;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The classes that the user has given to some of the rows. */
public final class Labels {
    /** What stands for "no label": always, and often. */
    private static final Pattern NONE = Pattern.compile("[?.-]+|unlabell?ed|unassigned");

    private static final Pattern DOUBTFUL = Pattern.compile("-1(\\.0+)?|unknown|none|missing");

    /** In the order of the alphabet, each in its first spelling. */
    public final List<String> names;

    /** For each row an index into the names, or −1. */
    public final int[] classes;

    /** The rows that have a label. */
    public final int[] rows;

    private Labels(List<String> names, int[] classes) {
        this.names = names;
        this.classes = classes;
        rows = IntStream.range(0, classes.length).filter(i -> classes[i] >= 0).toArray();
    }

    public static Labels none(int rows) {
        return new Labels(List.of(), IntStream.generate(() -> -1).limit(rows).toArray());
    }

    /** From a name, or an empty one, for each row. */
    public static Labels of(List<String> labels) {
        Map<String, String> spellings = new TreeMap<>();
        labels.stream()
                .filter(label -> !label.isEmpty())
                .forEach(label -> spellings.putIfAbsent(Words.folded(label), label));
        Limits.CLASSES.named("the number of different labels").check(Math.max(2, spellings.size()));
        List<String> keys = List.copyOf(spellings.keySet());
        return new Labels(
                List.copyOf(spellings.values()),
                labels.stream()
                        .mapToInt(label -> label.isEmpty() ? -1 : keys.indexOf(Words.folded(label)))
                        .toArray());
    }

    /** Empties what stands for no label. So does -1, as in scikit-learn, where it is on most rows and not just the opposite of 1. */
    static List<String> withoutPlaceholders(List<String> labels, Consumer<String> notices) {
        Map<String, Long> counts = labels.stream()
                .filter(label -> !label.isEmpty())
                .collect(Collectors.groupingBy(Words::folded, TreeMap::new, Collectors.counting()));
        boolean signs = counts.keySet().stream().allMatch(name -> name.matches("[-+]?1(\\.0+)?"));
        boolean grades = counts.keySet().stream().anyMatch(name -> name.matches("\\++"));
        Set<String> none = new HashSet<>();
        counts.forEach((name, count) -> {
            String bare = name.replaceFirst("[.,;:!]+$", "");
            if (!bare.equals(name) && counts.containsKey(bare)) {
                notices.accept(Words.quoted(name) + " and " + Words.quoted(bare) + " are taken for two classes");
            }
            boolean most = 2 * count > labels.size();
            String start = Words.quoted(name) + " on " + count + " rows looks like 'no label'";
            if ((NONE.matcher(name).matches() && !(grades && name.matches("-+")))
                    || (name.startsWith("-") && DOUBTFUL.matcher(name).matches() && most && !signs)) {
                none.add(name);
                notices.accept(start + ", and is taken so; rename it if it is a class");
            } else if (DOUBTFUL.matcher(name).matches() && (most || !signs)) {
                notices.accept(start + ", but is taken for a class; leave it empty if it is none");
            }
        });
        return none.isEmpty()
                ? labels
                : labels.stream()
                        .map(label -> none.contains(Words.folded(label)) ? "" : label)
                        .toList();
    }

    public Labels ofRows(int[] picked) {
        return new Labels(names, Arrays.stream(picked).map(i -> classes[i]).toArray());
    }

    /** The names and then numbers, counting from a first, for so many classes; for 0, as many as the labels name, or 2. */
    public List<String> classNames(int asked, int first) {
        int count = asked > 0 ? asked : Math.max(2, names.size());
        if (names.size() > count) {
            throw new IllegalArgumentException("the labels name " + names.size() + " classes, but " + count
                    + " were asked for: " + Words.listed(names));
        }
        Stream<String> numbers = IntStream.iterate(names.size() + first, k -> k + 1)
                .mapToObj(String::valueOf)
                .filter(name -> !names.contains(name));
        return Stream.concat(names.stream(), numbers.limit(count - names.size()))
                .toList();
    }

    /** In weights with a row for each class, gives each labelled thing a weight in its own class, and none in the others. */
    public void impose(double[][] weights, double weight) {
        for (int c = 0; c < weights.length; c++) {
            for (int i : rows) {
                weights[c][i] = classes[i] == c ? weight : 0;
            }
        }
    }
}
