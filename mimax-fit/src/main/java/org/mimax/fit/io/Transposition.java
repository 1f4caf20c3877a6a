package org.mimax.fit.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.Interruption;
import org.mimax.fit.table.Column;
import org.mimax.fit.table.ColumnBuilder;
import org.mimax.fit.table.Header;
import org.mimax.fit.table.Limits;
import org.mimax.fit.table.Message;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.Selection;
import org.mimax.fit.table.Table;
import org.mimax.fit.table.ValueParser;

/** Turns a table with a row for each feature into one with a row for each sample. */
final class Transposition {
    /** What else portals and counting tools say about a feature, in columns before the samples. */
    private static final Pattern ANNOTATION =
            Pattern.compile("(?i)name|description|chr(om)?|start|end|strand|length|m/?z|rt|retention.time");

    /** So many features are turned at a time, so that a sparse table is never spread out whole. */
    private static final int BLOCK = 256;

    private Transposition() {}

    static Table of(Table source) {
        int[] features = source.filledRows();
        if (features.length == 0) {
            return source;
        }
        Limits.COLUMNS
                .named("the number of features in the rows of " + source.name)
                .check(features.length);
        boolean named = hasNames(source);
        int first = named
                ? 1
                        + (int) IntStream.range(1, source.width())
                                .takeWhile(j -> isAnnotation(source, j))
                                .count()
                : 0;
        int end = source.width();
        while (end > first && (isAnnotation(source, end - 1) || isSummary(source, end - 1))) {
            end--;
        }
        if (first == end || (!named && IntStream.range(1, end).anyMatch(j -> isWords(source.columns.get(j))))) {
            throw source.error("its first column must have the features' names, and the others the samples");
        }
        int[] samples = IntStream.range(first, end).toArray();
        List<Column> columns = new ArrayList<>();
        for (int from = 0; from < features.length; from += BLOCK) {
            Interruption.check();
            columns.addAll(turned(
                    source.columns.subList(first, end),
                    new Selection(
                            Arrays.copyOfRange(features, from, Math.min(features.length, from + BLOCK)),
                            source.rows())));
        }
        IntFunction<List<String>> texts = j ->
                Arrays.stream(features).mapToObj(source.columns.get(j)::text).toList();
        Header header =
                !named ? Header.none(features.length) : Header.ofKeyed(texts.apply(0), texts.apply(first > 1 ? 1 : 0));
        Table table = new Table(
                source.name, header, columns, source.columnAxis.select(samples), source.rowAxis.select(features));
        table.parser = source.parser;
        if (source.header.isGiven) {
            table.rowNames = Optional.of(ValueParser.verbatim(source.header.written.subList(first, end)));
        }
        Arrays.stream(samples)
                .filter(j -> source.header.written.get(j).isEmpty()
                        && source.columns.get(j).numbers().missing().cardinality() == source.rows())
                .forEach(j -> table.blankRows.set(j - first));
        List<String> others = Stream.concat(
                        source.header.names.subList(Math.min(1, first), first).stream(),
                        source.header.names.stream().skip(end))
                .toList();
        return table.noting(source.notices)
                .noting(
                        others.isEmpty()
                                ? List.of()
                                : List.of(Message.of("skipped the columns " + Names.listed(others)
                                        + ", which are about the features")));
    }

    /** Numbers in the first column are names, such as masses, if the name above them is unlike the samples' ids. */
    private static boolean hasNames(Table source) {
        List<String> top = source.header.written;
        UnaryOperator<String> shape = id -> id.replaceAll("\\d+", "0");
        return isWords(source.columns.get(0))
                || (source.header.isGiven
                        && (top.get(0).isEmpty()
                                || isAnnotation(source, 0)
                                || (top.stream().skip(1).map(shape).distinct().count() == 1
                                        && !shape.apply(top.get(0)).equals(shape.apply(top.get(1))))));
    }

    private static boolean isWords(Column column) {
        return column.words().cardinality()
                        == column.length()
                                - IntStream.range(0, column.length())
                                        .filter(column::isMissing)
                                        .count()
                && !column.words().isEmpty();
    }

    /** A name with a digit, such as P3_NR, is a sample's. Text describes the features only beside samples that have numbers. */
    private static boolean isAnnotation(Table source, int j) {
        String name = source.header.written.get(j);
        boolean isTitle = Header.isIdName(name)
                || Header.isFeatureName(name)
                || ANNOTATION.matcher(name).matches();
        return (isTitle && name.chars().noneMatch(Character::isDigit))
                || (isWords(source.columns.get(j)) && !isWords(source.columns.get(source.width() / 2)));
    }

    private static boolean isSummary(Table source, int j) {
        List<String> top = source.header.written;
        return Footer.isSummary(top.get(j)) || (j > 0 && Footer.isStatistic(top.get(j)) && isSummary(source, j - 1));
    }

    private static List<Column> turned(List<Column> samples, Selection features) {
        List<ColumnBuilder> turned = Stream.generate(() -> new ColumnBuilder(samples.size()))
                .limit(features.indices.length)
                .toList();
        for (Column sample : samples) {
            IntStream.range(0, turned.size()).forEach(k -> turned.get(k).copy(sample, features.indices[k]));
        }
        return turned.stream().map(ColumnBuilder::build).toList();
    }
}
