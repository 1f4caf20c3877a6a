package org.mimax.simulation.experiments;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a trials file holds. A trial that stands twice counts once, and a last line without its end was cut off. */
public record TrialsContent(RunHeader header, Map<TrialKey, TrialRow> rows) {
    private static final int MOST_NAMED = 10;

    /** Nothing for a file that was cut off before its first trial. */
    static Optional<TrialsContent> parse(Path file, String text) {
        List<String> lines = text.substring(text.startsWith("\uFEFF") ? 1 : 0, text.lastIndexOf('\n') + 1)
                .lines()
                .map(String::strip)
                .toList();
        if (lines.isEmpty()
                ? !(RunHeader.OPENING + RunHeader.FORMAT).startsWith(text)
                : !lines.get(0).startsWith(RunHeader.OPENING)) {
            throw new IllegalArgumentException(file + " is not a trials file: it does not begin with '"
                    + RunHeader.OPENING + RunHeader.FORMAT + "'");
        }
        if (!lines.isEmpty() && !lines.get(0).equals(RunHeader.OPENING + RunHeader.FORMAT)) {
            throw new IllegalArgumentException(
                    file + " has the format " + lines.get(0).substring(RunHeader.OPENING.length())
                            + ", but this release reads only the format " + RunHeader.FORMAT);
        }
        int at = (int) lines.stream()
                .takeWhile(line -> line.startsWith("#") || line.isEmpty())
                .count();
        if (at == lines.size()) {
            return Optional.empty();
        }
        try {
            if (!lines.get(at).equals(TrialRow.COLUMNS)) {
                throw new IllegalArgumentException("its columns must be " + TrialRow.COLUMNS);
            }
            TrialsContent content = new TrialsContent(RunHeader.parse(lines.subList(1, at)), new LinkedHashMap<>());
            while (++at < lines.size()) {
                if (!lines.get(at).isEmpty()) {
                    TrialRow row = TrialRow.parse(lines.get(at));
                    content.rows.putIfAbsent(row.key(), row);
                }
            }
            return Optional.of(content);
        } catch (IllegalArgumentException e) {
            String cause = e.getClass() == IllegalArgumentException.class
                            && !String.valueOf(e.getMessage()).startsWith("No enum")
                    ? e.getMessage()
                    : "it has a value that mimax does not write";
            throw new IllegalArgumentException(file + " is damaged at line " + (at + 1) + ": " + cause, e);
        }
    }

    /** The whole run from its shards. */
    public static TrialsContent merge(List<Path> files) throws IOException {
        Map<Path, TrialsContent> contents = new LinkedHashMap<>();
        for (Path file : files) {
            parse(file, new String(Files.readAllBytes(file), StandardCharsets.UTF_8))
                    .ifPresent(content -> contents.put(file, content));
        }
        Map.Entry<Path, TrialsContent> first = contents.entrySet().stream()
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there are no trials in " + files));
        Map<TrialKey, TrialRow> rows = new HashMap<>();
        contents.forEach((file, content) -> {
            first.getValue().header.difference(content.header).ifPresent(difference -> {
                throw new IllegalArgumentException(
                        file + " is of another run than " + first.getKey() + ": " + difference);
            });
            content.rows.forEach(rows::putIfAbsent);
        });
        Plan plan = contents.values().stream()
                .map(content -> content.header.plan())
                .reduce(Plan::union)
                .orElseThrow();
        TrialsContent whole =
                new TrialsContent(new RunHeader(first.getValue().header.identity(), plan), rows);
        whole.checkComplete();
        return whole;
    }

    private void checkComplete() {
        List<TrialKey> missing = header.plan().keys().stream()
                .filter(key -> !rows.containsKey(key))
                .toList();
        if (!missing.isEmpty()) {
            int inputs = header.teachers().first().inputs();
            String named = missing.stream()
                    .collect(Collectors.groupingBy(TrialKey::pairs, LinkedHashMap::new, Collectors.toList()))
                    .entrySet()
                    .stream()
                    .map(size -> "\n  alpha " + (double) size.getKey() / inputs + ": trials "
                            + size.getValue().stream()
                                    .limit(MOST_NAMED)
                                    .map(key -> String.valueOf(key.index()))
                                    .collect(Collectors.joining(", "))
                            + (size.getValue().size() > MOST_NAMED
                                    ? " and " + (size.getValue().size() - MOST_NAMED) + " more"
                                    : ""))
                    .collect(Collectors.joining());
            throw new IllegalStateException(
                    missing.size() + " of " + header.plan().keys().size()
                            + " trials are missing; run their shards again, or add their files:" + named);
        }
    }
}
