package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelTest {
    @TempDir
    Path directory;

    private static Path format1() throws Exception {
        return Path.of(ModelTest.class.getResource("/model-format-1.json").toURI());
    }

    private void assertSavedWhole(Model model, Path original) throws IOException {
        model.save(directory.resolve("again.json"));
        assertThat(directory.resolve("again.json"))
                .hasContent(Files.readString(original).replaceFirst("\"format\": \\d", "\"format\": 3"));
    }

    @Test
    void aSavedModelPredictsTheSame() throws IOException {
        Clusters data = new Clusters(1, 100, Clusters.even(3), 1, 4, 5, 6);
        Model model = Fitting.of(data.views).classes(3).fit().model();
        model.views(2).save(directory.resolve("m.json"));
        Model loaded = Model.load(directory.resolve("m.json"));
        assertThat(loaded.probabilities(data.views)).isDeepEqualTo(model.probabilities(data.views));
        double[] absent = DoubleStream.generate(() -> Double.NaN).limit(5).toArray();
        assertThat(loaded.views(1, 3)
                        .predict(data.views[0][0], data.views[2][0])
                        .probabilities())
                .isEqualTo(model.predict(data.views[0][0], absent, data.views[2][0])
                        .probabilities());
    }

    @Test
    void aModelOfFormat1OpensWhole() throws Exception {
        Model model = Model.load(format1());
        assertThat(model.classNames()).containsExactly("apple", "lemon", "plum");
        assertThat(model.columns(2)).containsExactly("weight", "firmness", "sugar", "crate=plastic", "crate=wood");
        // Worked out from the file's numbers by the formulas in the manual.
        assertThat(model.predict(new double[] {45, 0.8, 50, 9999}, new double[] {130, Double.NaN, 10, 0, 1})
                        .probabilities())
                .containsExactly(new double[] {0.47611136738786, 0.52270925405128, 0.00117937856086}, within(1e-12));
        assertSavedWhole(model, format1());
    }

    @Test
    void aModelOfFormat2OpensWhole() throws Exception {
        Path file = Path.of(ModelTest.class.getResource("/model-format-2.json").toURI());
        Model model = Model.load(file);
        assertThat(model.columns(1)).containsExactly("a", "b", "batch=x", "batch=y");
        // Worked out from the file's numbers by the formulas in the manual.
        assertThat(model.scores(1, new double[] {30, 12, 0, 1}))
                .containsExactly(new double[] {2.73880593011414, -2.73880593011430}, within(1e-12));
        assertSavedWhole(model, file);
    }

    @Test
    void aModelThatFillsEmptyCellsOpensWhole() throws Exception {
        Path file = Path.of(
                ModelTest.class.getResource("/model-format-2-filling.json").toURI());
        Model model = Model.load(file);
        // The first cell is 1 deviation up, so z = 2 · 1/(1 + 2²), and the second is 10 + 5 · 3 z = 16.
        assertThat(model.scores(1, new double[] {1, Double.NaN}))
                .containsExactly(model.scores(1, new double[] {1, 16}), within(1e-12));
        assertSavedWhole(model, file);
    }

    @Test
    void aCurvedModelOpensWhole() throws Exception {
        Path file = Path.of(
                ModelTest.class.getResource("/model-format-2-curved.json").toURI());
        Model model = Model.load(file);
        // This row lies on the second landmark, and 1 from the first.
        double[] row = {3, 1};
        assertThat(model.scores(1, row))
                .containsExactly(new double[] {Math.exp(-0.5) + Math.exp(-2), 2}, within(1e-12));
        // At a redundancy of 1, a third view that says the same adds nothing.
        assertThat(model.predict(row, row, row).probabilities())
                .containsExactly(model.views(1, 2).predict(row, row).probabilities(), within(1e-12));
        assertSavedWhole(model, file);
        Path lacking = Files.writeString(
                directory.resolve("lacking.json"), Files.readString(file).replaceFirst("\"curve\"", "\"gone\""));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Model.load(lacking))
                .withMessageContaining("do not fit together");
    }

    @Test
    void aModelWhoseScoresWouldOverflowIsRefused() throws Exception {
        Path file = Files.writeString(
                directory.resolve("m.json"),
                Files.readString(format1()).replaceFirst("(\"weights\": \\[\\s*)[^,]+", "$11e308"));
        assertThatIllegalArgumentException().isThrownBy(() -> Model.load(file)).withMessageContaining("too large");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "format": 1  | "format": 7   | has the format 7
            "format": 1, | ''            | is not a mimax model
            "lemon"      | "apple"       | do not each have a name of their own
            "centre"     | "middle"      | it lacks "centre"
            "biases": [  | "biases": [1, | do not fit together
            "classes": [ | "classes":    | its JSON is damaged at classes
            """)
    void aLaterOrDamagedModelIsRefused(String old, String replacement, String message) throws Exception {
        Path file = Files.writeString(
                directory.resolve("m.json"), Files.readString(format1()).replace(old, replacement));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Model.load(file))
                .withMessageContainingAll("m.json", message);
    }
}
