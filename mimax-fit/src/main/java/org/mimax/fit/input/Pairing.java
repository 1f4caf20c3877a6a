package org.mimax.fit.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Finds each thing's rows in all files, by position or by id. It holds no more than a row of each. */
public final class Pairing {
    /** One row of a file, with what its reader makes of it: nothing if it is blank. Without a join, the id is a guess. */
    public record Row<T>(String id, Optional<T> content) {}

    /** The rows of a file in their order. */
    public interface Rows<T> {
        Optional<Row<T>> next() throws IOException;
    }

    /** Rows that are also found by their ids, which all differ. */
    public interface Index<T> extends Rows<T> {
        Optional<T> find(String id) throws IOException;
    }

    /** Hears of each thing, with its row in each file that has one. */
    public interface Sink<T> {
        void accept(String id, List<Optional<T>> rows) throws IOException;
    }

    private Pairing() {}

    /** The rows of the first file in its order, and then those that only later files have. */
    public static <T> void byId(List<? extends Index<T>> files, Sink<T> sink) throws IOException {
        for (int k = 0; k < files.size(); k++) {
            for (Optional<Row<T>> row = files.get(k).next();
                    row.isPresent();
                    row = files.get(k).next()) {
                List<Optional<T>> all = new ArrayList<>();
                for (int other = 0; other < files.size(); other++) {
                    all.add(
                            other == k
                                    ? row.get().content()
                                    : files.get(other).find(row.get().id()));
                }
                if (all.get(k).isPresent() && all.subList(0, k).stream().allMatch(Optional::isEmpty)) {
                    sink.accept(row.get().id(), all);
                }
            }
        }
    }

    /**
     * Returns notices. The blank rows of whole files are asked for only if one file has a blank row, or its end, where another has not. */
    public static <T> List<String> byPosition(
            List<? extends Rows<T>> files, IdOrder order, Supplier<List<BlankRows>> blanks, Sink<T> sink)
            throws IOException {
        Optional<Boolean> blanksAreThings = Optional.empty();
        Predicate<Optional<Row<T>>> isFilled = row -> row.flatMap(Row::content).isPresent();
        for (long waiting = 0; ; ) {
            List<Optional<Row<T>>> rows = new ArrayList<>();
            for (Rows<T> file : files) {
                rows.add(file.next());
            }
            if (rows.stream().allMatch(Optional::isEmpty)) {
                return order.verdict();
            }
            if (rows.stream().noneMatch(isFilled)) {
                // A lone file's empty row keeps its place, so that the output lines up with it; but not at the end.
                waiting += files.size() == 1 ? 1 : 0;
                continue;
            }
            if (!rows.stream().allMatch(isFilled)) {
                blanksAreThings = blanksAreThings.or(() -> Optional.of(BlankRows.areThings(blanks.get())));
                for (int k = 0; k < rows.size() && !blanksAreThings.orElseThrow(); k++) {
                    while (rows.get(k).isPresent() && !isFilled.test(rows.get(k))) {
                        rows.set(k, files.get(k).next());
                    }
                }
            }
            order.add(rows.stream().map(row -> row.map(Row::id).orElse("")).toList());
            for (; waiting > 0; waiting--) {
                sink.accept("", List.of(Optional.empty()));
            }
            sink.accept("", rows.stream().map(row -> row.flatMap(Row::content)).toList());
        }
    }
}
