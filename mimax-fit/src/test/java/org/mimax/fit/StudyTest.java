package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.mimax.api.internal.Dense;
import org.mimax.data.Each;

/** Rows that lack views, groups, covariates and counts, from the files to the tables. */
class StudyTest extends MadeUpFiles {
    private static final FileOptions BY_ID = FileOptions.defaults().id("id");

    private final SplittableRandom random = new SplittableRandom(1);

    private static void blank(double[][] view, IntPredicate rows) {
        IntStream.range(0, view.length).filter(rows).forEach(i -> Arrays.fill(view[i], Double.NaN));
    }

    private static String[] named(int rows, IntFunction<Object> name) {
        return IntStream.range(0, rows).mapToObj(i -> "n" + name.apply(i)).toArray(String[]::new);
    }

    /** Adds a random shift to each column for each kind of row. */
    private void shift(double[][] view, IntUnaryOperator kind, double size) {
        Map<Integer, double[]> shifts = new HashMap<>();
        for (int i = 0; i < view.length; i++) {
            Dense.add(
                    view[i],
                    size,
                    shifts.computeIfAbsent(
                            kind.applyAsInt(i),
                            absent -> DoubleStream.generate(random::nextGaussian)
                                    .limit(view[0].length)
                                    .toArray()));
        }
    }

    private static String csv(double[][] view, IntPredicate rows) {
        String header =
                IntStream.range(0, view[0].length).mapToObj(j -> "c" + j).collect(Collectors.joining(",", "id,", "\n"));
        return IntStream.range(0, view.length)
                .filter(rows)
                .mapToObj(i -> Arrays.stream(view[i])
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining(",", "s" + i + ",", "\n")))
                .collect(Collectors.joining("", header, ""));
    }

    private Path metadata(int rows, IntFunction<Object> batch) throws IOException {
        return Files.writeString(
                directory.resolve("samples.csv"),
                IntStream.range(0, rows)
                        .mapToObj(i -> "s" + i + ",p" + i / 2 + "," + batch.apply(i) + "," + (20 + i * 7 % 50) + ".5\n")
                        .collect(Collectors.joining("", "id,person,batch,age\n", "")));
    }

    @Test
    void noRowNeedsAllViews() {
        Clusters data = new Clusters(1, 240, Clusters.even(3), 1.2, 10, 10, 10);
        IntStream.range(0, 3).forEach(v -> blank(data.views[v], i -> i % 3 == v));
        Findings found = Fitting.of(data.views).classes(3).fit();
        assertThat(data.error(found.classes())).isLessThan(0.03);
        assertThat(found.pValue()).isEqualTo(0.001);
        assertThat(found.hasView(1, 0)).isFalse();
        assertThat(found.report())
                .contains("80 rows have values in views 2 and 3")
                .doesNotContain("missing values");
    }

    @Test
    void aRowWithOneViewIsClassifiedAndChangesNothing() {
        Clusters data = new Clusters(2, 200, Clusters.even(2), 1, 8, 8);
        blank(data.views[1], i -> i >= 120);
        Findings kept = Fitting.of(data.views).fit();
        Findings deleted = Fitting.of(Arrays.copyOf(data.views[0], 120), Arrays.copyOf(data.views[1], 120))
                .fit();
        assertThat(kept.classes()).hasSize(200).startsWith(deleted.classes());
        assertThat(data.error(kept.classes())).isLessThan(0.05);
    }

    @Test
    void viewsWithoutCommonRowsAreRefused() {
        Clusters data = new Clusters(2, 80, Clusters.even(2), 1, 3, 3, 3, 3);
        IntStream.range(0, 4).forEach(v -> blank(data.views[v], i -> i % 2 == v / 2));
        assertThatIllegalArgumentException()
                .isThrownBy(Fitting.of(data.views)::fit)
                .withMessageContaining("view 3 has only 0 rows in common with view 1 and view 2");
    }

    @Test
    void subjectsAreNoSignalAndNoClasses() {
        Clusters noise = new Clusters(3, 150, Clusters.even(2), 0, 30, 30);
        Clusters data = new Clusters(3, 150, Clusters.even(2), 0.8, 30, 30);
        Stream.of(noise, data).flatMap(own -> Arrays.stream(own.views)).forEach(view -> shift(view, i -> i / 5, 1));

        assertThat(Fitting.of(noise.views).groups(named(150, i -> i / 5)).fit().pValue())
                .isGreaterThan(0.05);
        Findings found =
                Fitting.of(data.views).classes(2).groups(named(150, i -> i / 5)).fit();
        assertThat(found.report()).contains("p = 0.002", "within their groups");
        assertThat(data.error(found.classes())).isLessThan(0.05);
    }

    @Test
    void aDozenRowsCanShowSomething() {
        Findings found = Fitting.of(new Clusters(4, 12, Clusters.even(2), 10, 5, 5).views)
                .fit();
        assertThat(found.report()).contains("The views share something", "on all 12 rows");
        assertThat(Fitting.of(new Clusters(4, 12, Clusters.even(2), 10, 5, 5).views)
                        .ordered()
                        .fit()
                        .report())
                .contains("No verdict: too few rows can be exchanged");
    }

    @Test
    void theModelRemovesBatchesAndDepthsAsTheFitDid() throws IOException {
        Clusters data = new Clusters(5, 180, Clusters.even(3), 0.8, 20, 12);
        Arrays.stream(data.views).forEach(view -> shift(view, i -> i % 3, 1.5));
        for (double[] row : data.views[0]) {
            double depth = Math.exp(4 + random.nextGaussian());
            Arrays.setAll(row, j -> Math.rint(depth * Math.exp(row[j] / 2)));
        }
        Path[] files = files(csv(data.views[0], i -> true), csv(data.views[1], i -> i % 10 > 0));
        FileOptions options = BY_ID.metadata(metadata(180, i -> i % 3));
        assertThat(data.error(Fitting.ofFiles(BY_ID, files).classes(3).fit().classes()))
                .isGreaterThan(0.4);
        Findings found = Fitting.ofFiles(options, files)
                .classes(3)
                .group("person")
                .remove("batch", "age")
                .counts(1)
                .fit();
        assertThat(data.error(found.classes())).isLessThan(0.03);
        assertThat(found.notices())
                .contains("removed 'batch' from every view, as 3 levels", "removed 'age' from every view, as a number");

        found.model().save(directory.resolve("model.json"));

        Model model = Model.load(directory.resolve("model.json"));
        StringBuilder predicted = new StringBuilder();
        model.withProbabilities().predictFiles(options, predicted, files);
        List<String> lines = predicted.toString().lines().toList();
        StringBuilder assigned = new StringBuilder();
        found.writeAssignments(assigned);
        assertThat(assigned).startsWith("id,class,probability,class1,class2,stability\n");
        assertThat(lines.get(0)).isEqualTo("id,class,probability,class1,class2,p_1,p_2,p_3");
        double[][] probabilities = found.probabilities();
        for (int i = 0; i < 180; i++) {
            assertThat(Arrays.stream(lines.get(i + 1).split(",", -1))
                            .skip(5)
                            .mapToDouble(Double::parseDouble)
                            .toArray())
                    .containsExactly(probabilities[i], within(1e-9));
        }
        double[] row = DoubleStream.concat(Arrays.stream(data.views[0][0]), DoubleStream.of(1, 0, 0, 20.5))
                .toArray();
        assertThat(model.columns(1)).endsWith("batch=0", "batch=1", "batch=2", "age");
        assertThat(model.views(1).predict(row).probabilities()).containsExactly(probabilities[0], within(1e-9));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.predictFiles(BY_ID, new StringBuilder(), files))
                .withMessageContaining("removes 'batch', 'age', which no table has");
        assertThat(model.predictFiles(BY_ID.metadata(metadata(180, i -> i % 4)), new StringBuilder(), files))
                .anyMatch(notice -> notice.contains("never saw the batches '3'"));
    }

    @Test
    void aNegativeCountIsRefused() {
        double[][][] views = new double[2][100][20];
        for (int i = 0; i < 100; i++) {
            for (double[][] view : views) {
                int depth = 5 + i % 2 * 40;
                Arrays.setAll(view[i], j -> depth + random.nextInt(depth));
            }
        }

        views[0][3][0] = -1;
        assertThatIllegalArgumentException()
                .isThrownBy(Fitting.of(views).counts(1)::fit)
                .withMessageContaining("row 3: -1 in 'column 1' is not a count");
    }

    @Test
    void aColumnOfTheStudyIsNoFeatureAndMustAgreeBetweenFiles() throws IOException {
        Path[] files = files(withColumn(LEFT, "site", i -> i % 2), withColumn(RIGHT, "Site", i -> i % 2 + ".0"));
        assertThat(Fitting.ofFiles(files).remove("site").fit().model().columns(2))
                .containsExactly("x", "y", "z", "site=0", "site=1");
        assertThatIllegalArgumentException()
                .isThrownBy(Fitting.ofFiles(
                                files(withColumn(LEFT, "site", i -> i % 2), withColumn(RIGHT, "site", i -> i % 3)))
                        .remove("site")::fit)
                .withMessageContaining("give the columns different names");
    }

    @Test
    void aPredictionFindsItsCovariatesAsTheFitDoes() throws IOException {
        Clusters data = new Clusters(7, 60, Clusters.even(2), 1, 3, 3);
        String left = csv(data.views[0], i -> true);
        String right = csv(data.views[1], i -> true);
        Path[] files = files(withColumn(left, "batch", i -> i % 3), withColumn(right, "batch", i -> i % 2));
        FileOptions options = BY_ID.metadata(metadata(60, i -> i == 0 ? "" : i % 2));
        Model model = Fitting.ofFiles(options, files).remove("batch").fit().model();
        assertThat(model.predictFiles(options, new StringBuilder(), files))
                .containsExactly("1 rows lack a covariate, and count as average in it");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.predictFiles(BY_ID, new StringBuilder(), files))
                .withMessageContaining("its 'batch' is '0' for 's2', but an earlier table has '2'");
    }

    @Test
    void unusableMetadataIsRefusedByItsCause() throws IOException {
        Clusters data = new Clusters(7, 60, Clusters.even(2), 1, 3, 3);
        Path[] files = files(csv(data.views[0], i -> true), csv(data.views[1], i -> true));
        Path table = metadata(60, i -> i == 5 ? ">89" : 20 + i % 20);
        Fitting fitting = Fitting.ofFiles(BY_ID.metadata(table), files).remove("batch");
        assertThatIllegalArgumentException().isThrownBy(fitting::fit).withMessageContaining("'>89' among its numbers");
        Files.writeString(table, "id,batch\nt1,a\nt2,b\n");
        assertThatIllegalArgumentException().isThrownBy(fitting::fit).withMessageContaining("has 't1', and ");
    }

    @Test
    void aRowThatIsEmptyInEveryViewDoesNotShiftTheMetadata() throws IOException {
        Clusters data = new Clusters(7, 60, Clusters.even(2), 1, 3, 3);
        Path[] files = files(Arrays.stream(data.views)
                .map(view ->
                        csv(view, i -> true).replaceAll("(?m)^s4,.*", ",,,").replaceAll("(?m)^[^,]*,", ""))
                .toArray(String[]::new));
        Path table = metadata(60, i -> i == 4 ? "c" : i == 59 ? "" : i % 2);
        Fitting fitting =
                Fitting.ofFiles(FileOptions.defaults().metadata(table), files).remove("batch");
        assertThat(fitting.fit().report())
                .contains("as 2 levels; 1 row lacks it", "left out 1 rows that are empty in every view");
        metadata(61, i -> i > 58 ? "" : i % 2);
        assertThatIllegalArgumentException()
                .isThrownBy(fitting::fit)
                .withMessageContaining("it has 61 rows, but the views have 60; give it one for each");
    }

    @Test
    void rowsThatTheFirstFileLacksKeepTheirPlaceInTime() throws IOException {
        Clusters data = new Clusters(7, 60, Clusters.even(2), 1, 3, 3);
        Path[] files = files(csv(data.views[0], i -> i % 4 > 0), csv(data.views[1], i -> i % 4 != 2));
        assertThat(Fitting.ofFiles(BY_ID, files).ordered().fit().ids())
                .isEqualTo(IntStream.range(0, 60).mapToObj(i -> "s" + i).toList());
    }

    @Test
    void weightsDoNotDependOnTheUnits() throws IOException {
        double[][] larger = Each.row(DATA.views[0], row -> Dense.scaled(row, 1000));
        Findings found = Fitting.of(DATA.views).fit();
        assertThat(Fitting.of(larger, DATA.views[1]).fit().weights(1)[0])
                .containsExactly(found.weights(1)[0], within(1e-6));
        StringBuilder table = new StringBuilder();
        found.writeWeights(table);
        assertThat(table.toString())
                .startsWith("view,column,weight_1,weight_2\n1,column 1," + found.weights(1)[0][0])
                .hasLineCount(7);
    }

    @Test
    @Tag("slow")
    void moreThanFiftyClassesAreFound() {
        Clusters data = new Clusters(6, 720, Clusters.even(60), 2, 12, 12);
        assertThat(data.error(Fitting.of(data.views).classes(60).fit().classes()))
                .isLessThan(0.1);
    }
}
