package org.mimax.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mimax.fit.linear.Basis;

/** How a fit describes its classes. */
class MarkersTest {
    private static final Path CELLS = Path.of("../docs/samples/cells.h5mu");
    private static final Findings FOUND = Fitting.ofFiles(CELLS).classes(4).fit();

    @Test
    void theEffectAndTheSharesAreThoseOfTheirDefinitions() {
        int[] classes = FOUND.classes();
        for (Marker marker : FOUND.markers().stream()
                .filter(own -> own.className().equals("4") && own.column().matches("gene(19|100)|P2"))
                .toList()) {
            double[] values = FOUND.column(marker.column()).stream()
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            double[] inside = IntStream.range(0, values.length)
                    .filter(i -> classes[i] == 3)
                    .mapToDouble(i -> values[i])
                    .toArray();
            double[] outside = IntStream.range(0, values.length)
                    .filter(i -> classes[i] != 3)
                    .mapToDouble(i -> values[i])
                    .toArray();
            double overPairs = Arrays.stream(inside)
                    .flatMap(a -> Arrays.stream(outside).map(b -> Math.signum(a - b)))
                    .average()
                    .orElseThrow();
            assertThat(marker.effect()).isCloseTo(overPairs, within(1e-12));
            assertThat(marker.shareInside())
                    .isEqualTo((double) Arrays.stream(inside)
                                    .filter(value -> value != 0)
                                    .count()
                            / inside.length);
            assertThat(marker.shareOutside())
                    .isEqualTo((double) Arrays.stream(outside)
                                    .filter(value -> value != 0)
                                    .count()
                            / outside.length);
        }
        assertThat(FOUND.markers()).hasSize(4 * 132);
    }

    @Test
    void aProteinIsNotTakenForTheGeneOfItsName(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        List<String> genes = new ArrayList<>(List.of("CD4,CD8,CD19,XIST"));
        List<String> proteins = new ArrayList<>(List.of("CD4,CD8"));
        List<String> both = new ArrayList<>(List.of("%%MatrixMarket matrix coordinate real general", "6 200 1200"));
        for (int i = 0; i < 200; i++) {
            genes.add(row(random, 0, 0, 5 * (i % 2), 0));
            proteins.add(row(random, 5 * (i % 2), 0));
            String[] cell = (genes.get(i + 1) + "," + proteins.get(i + 1)).split(",", -1);
            for (int j = 0; j < cell.length; j++) {
                both.add((j + 1) + " " + (i + 1) + " " + cell[j]);
            }
        }
        Path prot = Files.write(folder.resolve("prot.csv"), proteins);
        Findings found = Fitting.ofFiles(Files.write(folder.resolve("rna.csv"), genes), prot)
                .classes(2)
                .fit();
        assertThatThrownBy(() -> found.column("CD4")).hasMessageContaining("'rna:CD4', 'prot:CD4'");
        assertThat(Double.parseDouble(found.column("prot:CD4").get(0)))
                .isCloseTo(Double.parseDouble(proteins.get(1).split(",", -1)[0]), within(1e-3));
        Files.writeString(
                folder.resolve("features.tsv"),
                "a\tCD4\tGene\nb\tCD8\tGene\nc\tCD19\tGene\nd\tXIST\tGene\ne\tCD4\tProtein\nf\tCD8\tProtein\n");
        StringBuilder alone = new StringBuilder();
        StringBuilder beside = new StringBuilder();
        found.model().views(2).predictFiles(FileOptions.defaults(), alone, prot);
        found.model()
                .views(2)
                .predictFiles(FileOptions.defaults(), beside, Files.write(folder.resolve("matrix.mtx"), both));
        assertThat(beside).hasToString(alone.toString());
    }

    @Test
    void aMarkerMayLieAboveTheUsualValueInOneClassAndBelowItInTheOther(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        List<String> first = new ArrayList<>(List.of("a,b,snp"));
        List<String> second = new ArrayList<>(List.of("c,d"));
        for (int i = 0; i < 400; i++) {
            first.add(row(random, 5 * (i % 2), 0) + "," + (i % 10 < 6 ? 1 : 2 * (i % 2)));
            second.add(row(random, 5 * (i % 2), 0));
        }
        Findings found = Fitting.ofFiles(
                        Files.write(folder.resolve("first.csv"), first),
                        Files.write(folder.resolve("second.csv"), second))
                .classes(2)
                .fit();
        assertThat(found.markers())
                .filteredOn(marker -> marker.column().equals("snp"))
                .hasSize(2)
                .allMatch(Marker::isStrong);
    }

    private static String row(Random random, double... means) {
        return Arrays.stream(means)
                .mapToObj(mean -> String.valueOf(mean + random.nextGaussian()))
                .collect(Collectors.joining(","));
    }

    @Test
    void theReportNamesClassesByTheirMarkersAndTheirMetadata() {
        assertThat(FOUND.report()).contains("high 'P4' (prot), high 'gene19' (rna)", "'B' in 100% of the class '4'");
        assertThat(FOUND.associations().get("type")).isGreaterThan(0.98);
        assertThat(FOUND.associations().get("lane")).isLessThan(0.1);
        assertThat(FOUND.embedding()).hasDimensions(400, 3);
    }

    @Test
    void aWrongColumnIsRefusedBeforeTheFit() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fitting.ofFiles(CELLS)
                        .requiring("typo")
                        .progress(share -> assertThat(share).isZero())
                        .fit())
                .withMessageContainingAll("'typo'", "'lane'");
    }

    /** The classes from the proteins alone, without some of them, and with a function of their normalised values. */
    private static Predictions ofPanel(String lacking, DoubleUnaryOperator change) {
        List<String> names = IntStream.rangeClosed(1, 12)
                .mapToObj(j -> "P" + j)
                .filter(name -> !name.matches(lacking))
                .toList();
        List<List<String>> columns = names.stream().map(FOUND::column).toList();
        double[][] rows = IntStream.range(0, 400)
                .mapToObj(i -> columns.stream()
                        .mapToDouble(own -> change.applyAsDouble(Double.parseDouble(own.get(i))))
                        .toArray())
                .toArray(double[][]::new);
        return FOUND.model()
                .views(2)
                .predictTables(FileOptions.defaults(), DataTable.of(rows).names(names.toArray(String[]::new)));
    }

    @Test
    void aPanelThatLacksTheMarkerOfAClassIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ofPanel("P4|P9", Math::expm1))
                .withMessageContainingAll("'P4', 'P9'", "the class '4'");
    }

    @Test
    void logarithmsAreNotTakenForCounts() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ofPanel("", log -> log))
                .withMessageContaining("raw counts");
    }

    @Test
    void theLabelsAndAModalitysMetadataAreColumnsToo() {
        Findings found = Fitting.ofFiles(CELLS)
                .labelColumn("type")
                .requiring("type")
                .refits(0)
                .fit();
        assertThat(found.column("type")).isEqualTo(FOUND.column("type"));
        assertThat(found.column("rna:lane")).isEqualTo(FOUND.column("lane"));
    }

    @Test
    void aPanelThatLacksAFewColumnsGivesTheSameClasses() {
        Predictions found = ofPanel("P7|P9", Math::expm1);
        assertThat(found.notices()).anyMatch(notice -> notice.contains("count as missing: 'P7', 'P9'"));
        assertThat(IntStream.range(0, 400)
                        .filter(i -> found.probabilities()[i][FOUND.classes(2)[i]] > 0.5)
                        .count())
                .isGreaterThan(390);
    }

    /** Against classes that the other view gives to the fitted rows, about 14% were false. The standard error here is under 1.5%. */
    @Tag("slow")
    @Test
    void nullColumnsKeepToTheFalseDiscoveryRate() {
        double share = IntStream.range(0, 40)
                .parallel()
                .mapToDouble(run -> {
                    SplittableRandom random = new SplittableRandom(run);
                    double[][][] views = {Basis.gaussians(240, 80, random), Basis.gaussians(240, 80, random)};
                    int[] classes = random.ints(240, 0, 2).toArray();
                    Arrays.stream(views)
                            .forEach(view -> IntStream.range(0, 240 * 3)
                                    .forEach(k -> view[k / 3][k % 3] += 1.1 * classes[k / 3]));
                    List<Marker> found = Fitting.of(views).classes(2).threads(1).fit().markers().stream()
                            .filter(marker -> marker.qValue() <= 0.05)
                            .toList();
                    return found.stream()
                                    .filter(marker -> !marker.column().matches("column [123]"))
                                    .count()
                            / Math.max(1.0, found.size());
                })
                .average()
                .orElseThrow();
        assertThat(share).isLessThan(0.09);
    }
}
