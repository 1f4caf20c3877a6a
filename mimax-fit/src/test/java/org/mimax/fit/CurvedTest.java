package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.mimax.api.internal.Dense;
import org.mimax.data.ContingencyTable;
import org.mimax.data.Each;
import org.mimax.data.Matching;
import org.mimax.fit.linear.Basis;

class CurvedTest extends MadeUpFiles {
    private static final int ROWS = 400;

    private final SplittableRandom random = new SplittableRandom(1);

    /** Exclusive or in the last two of four columns. Row i has the class i mod 2. */
    private double[][] view() {
        double[][] rows = Basis.gaussians(ROWS, 4, random);
        for (int i = 0; i < ROWS; i++) {
            int sign = random.nextBoolean() ? 1 : -1;
            rows[i][2] += 4 * sign;
            rows[i][3] += 4 * sign * (2 * (i % 2) - 1);
        }
        return rows;
    }

    private static double error(int[] classes) {
        return 1
                - Matching.bestSum(ContingencyTable.of(
                                IntStream.range(0, ROWS).map(i -> i % 2).toArray(), classes, 2)
                        .joint);
    }

    @Test
    void bestBendsWhereItMustAndNamesTheColumns() throws IOException {
        Findings found = Fitting.of(view(), view()).boundary(Boundary.BEST).fit();
        assertThat(found.candidates()).extracting(Candidate::boundary).startsWith(Boundary.LINEAR, Boundary.CURVED);
        assertThat(found.report())
                .contains("boundaries are curved", "'column 3'", "'column 4'")
                .doesNotContain("'column 1'", "'column 2'");
        found.model().save(directory.resolve("m.json"));

        Model model = Model.load(directory.resolve("m.json"));
        assertThat(model.boundary()).isEqualTo(Boundary.CURVED);
        assertThat(error(Stream.of(model.views(2).probabilities(view()))
                        .mapToInt(Dense::largest)
                        .toArray()))
                .isLessThan(0.03);
    }

    @Tag("slow")
    @Test
    void fewRowsInBatchesGiveNoFalseAlarms() {
        String[] batches = IntStream.range(0, 24).mapToObj(i -> "b" + i % 4).toArray(String[]::new);
        assertThat(IntStream.range(0, 1000)
                        .filter(run -> Fitting.of(Basis.gaussians(24, 30, random), Basis.gaussians(24, 30, random))
                                        .covariate("batch", batches)
                                        .boundary(Boundary.CURVED)
                                        .seed(run)
                                        .pValue()
                                <= 0.05)
                        .count())
                .isLessThanOrEqualTo(72);
    }

    @Test
    void theTestOfFewSubjectsSeesACurvedRelation() {
        String[] subjects = IntStream.range(0, ROWS).mapToObj(i -> "s" + i % 40).toArray(String[]::new);
        assertThat(Fitting.of(view(), view())
                        .groups(subjects)
                        .boundary(Boundary.CURVED)
                        .refits(0)
                        .fit()
                        .pValue())
                .isLessThan(0.01);
    }

    @Test
    void bestStaysLinearOnPerceptrons() {
        Supplier<double[][]> view = () -> {
            double[][] rows = Basis.gaussians(ROWS, 30, random);
            Arrays.setAll(rows, i -> Dense.scaled(rows[i], Math.signum(Dense.mean(rows[i])) * (2 * (i % 2) - 1)));
            return rows;
        };
        assertThat(Fitting.of(view.get(), view.get())
                        .boundary(Boundary.BEST)
                        .fit()
                        .model()
                        .boundary())
                .isEqualTo(Boundary.LINEAR);
    }

    @Test
    void unitsAndOrdersChangeNoClass() {
        double[][] first = view();
        double[][] second = view();
        double[][] other = Each.row(first, row -> new double[] {1e6 * row[3], 5 - row[2], row[1] / 999, row[0] + 1000});
        assertThat(Fitting.of(second, other)
                        .boundary(Boundary.CURVED)
                        .threads(1)
                        .fit()
                        .classes())
                .isEqualTo(Fitting.of(first, second)
                        .boundary(Boundary.CURVED)
                        .fit()
                        .classes());
    }

    private static String text(String prefix, double[][] rows) {
        return IntStream.range(0, ROWS)
                .filter(i -> !prefix.equals("b") || i % 7 > 0)
                .mapToObj(i -> IntStream.range(0, 4)
                        .mapToObj(j -> j == 0 && i % 11 == 0 ? "" : String.valueOf(rows[i][j] + 9 * (i % 3) * j))
                        .collect(Collectors.joining(",", "n" + i + ",", "\n")))
                .collect(Collectors.joining(
                        "", "name," + prefix + "1," + prefix + "2," + prefix + "3," + prefix + "4\n", ""));
    }

    @Test
    void withBatchesGroupsLabelsAndGapsPredictGivesWhatTheFitGave() throws IOException {
        Path metadata = Files.writeString(
                directory.resolve("meta.csv"),
                IntStream.range(0, ROWS)
                        .mapToObj(i -> "n" + i + ",b" + i % 3 + ",g" + i / 5 + ","
                                + (i > 11 ? "" : i % 2 == 0 ? "even" : "odd"))
                        .collect(Collectors.joining("\n", "name,batch,donor,kind\n", "")));
        FileOptions options = FileOptions.defaults().id("name").metadata(metadata);
        Path[] files = files(text("a", view()), text("b", view()));
        Findings found = Fitting.ofFiles(options, files)
                .remove("batch")
                .group("donor")
                .labelColumn("kind")
                .boundary(Boundary.CURVED)
                .fit();
        assertThat(IntStream.range(0, ROWS).filter(i -> found.classes()[i] != i % 2))
                .hasSizeLessThan(12);
        found.model().save(directory.resolve("m.json"));
        StringBuilder out = new StringBuilder();
        Model.load(directory.resolve("m.json")).predictFiles(options, out, files);
        assertThat(out.toString().lines().skip(1)).hasSize(ROWS).allSatisfy(line -> {
            String[] cells = line.split(",", -1);
            double[] fitted = found.probabilities()[found.ids().indexOf(cells[0])];
            assertThat(Double.parseDouble(cells[2])).isCloseTo(fitted[Dense.largest(fitted)], within(1e-8));
        });
    }
}
