package org.mimax.fit.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mimax.fit.table.Column;
import org.mimax.fit.table.ReadOptions;
import org.mimax.fit.table.Table;

/** Files that anndata, mudata and h5py wrote, by python/tests/write_fixtures.py. */
class Hdf5FormatTest {
    private static final String FOLDER = "src/test/resources/hdf5/";
    private static final Path CELLS = Path.of("../docs/samples/cells.h5mu");

    private static Table read(String name) {
        return new FileInput(Path.of(name)).read(new ReadOptions());
    }

    private static List<String> texts(Column column) {
        return IntStream.range(0, column.length())
                .mapToObj(i -> column.isMissing(i) ? "" : column.text(i))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"tiny.h5ad", "tiny.h5ad/csc", "tiny.h5ad/dense", "tiny.h5ad/raw", "tiny.h5ad/table", "tiny.h5"})
    void everyWayToStoreAMatrixReadsAlike(String name) {
        Table table = read(FOLDER + name);
        assertThat(texts(table.rowNames.orElseThrow())).containsExactly("c1", "c2", "c3", "zellé");
        assertThat(table.columns.stream()
                        .map(column -> Arrays.toString(column.numbers().values())))
                .containsExactly("[0.0, 1.0, 0.0, 2.0]", "[3.0, 0.0, 0.0, 5.0]", "[0.0, 0.0, 7.0, 0.0]");
        assertThat(table.header.find("p1")).hasValue(2);
    }

    @Test
    void obsKeepsItsCategoriesAndGaps() {
        Table obs = read(FOLDER + "tiny.h5ad").annotations.get(0);
        assertThat(obs.header.names).containsExactly("type", "age", "kept", "note");
        assertThat(obs.columns.stream().map(column -> String.join(",", texts(column))))
                .containsExactly("B,,T,B", "30,,50,41", "TRUE,FALSE,TRUE,TRUE", "x,,y,z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiny.h5ad", "tiny.h5"})
    void eachKindOfFeatureIsAView(String name) {
        assertThat(Inputs.of(FileInput.of(Path.of(FOLDER, name)), new ReadOptions(), List.of(), List.of())
                        .options()
                        .split)
                .containsExactly("Gene Expression: *", "Antibody Capture: *");
        assertThat(read(FOLDER + name + "/Gene Expression").header.names).containsExactly("g1", "g2");
    }

    @Test
    void eachModalityIsAViewInTheOrderOfItsModel() {
        assertThat(Inputs.of(FileInput.of(CELLS), new ReadOptions(), List.of(), List.of())
                        .files())
                .map(file -> file.read(new ReadOptions()).width())
                .containsExactly(120, 12);
        BiFunction<String, String, List<String>> second = (one, two) ->
                Inputs.of(FileInput.of(CELLS), new ReadOptions(), List.of(one, two), List.of(2)).files().stream()
                        .map(file -> file.toString().substring(CELLS.toString().length() + 1))
                        .toList();
        assertThat(second.apply("prot", "rna")).containsExactly("rna");
        assertThat(second.apply("rna:counts", "prot:counts")).containsExactly("prot:counts");
        assertThat(second.apply("Gene Expression", "Antibody Capture")).containsExactly("prot");
    }

    @ParameterizedTest
    @CsvSource({"tiny.h5ad/counts, can name 'csc'", "tiny.h5/Peaks, kinds of feature"})
    void aWrongPartIsRefusedWithTheRightOnes(String name, String words) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(FOLDER + name))
                .withMessageContaining(words);
    }

    @Test
    void lzfIsRead() {
        assertThat(read(FOLDER + "lzf.h5ad").columns.get(1).numbers().values()).containsExactly(3, 0, 0, 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 3000, 60_000})
    void aFileThatIsCutShortIsCalledDamaged(int length, @TempDir Path directory) throws IOException {
        Path file = Files.write(
                directory.resolve("cut.h5ad"), Arrays.copyOf(Files.readAllBytes(Path.of(FOLDER, "tiny.h5ad")), length));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(file.toString()))
                .withMessageContainingAll("cut.h5ad", "damaged");
    }
}
