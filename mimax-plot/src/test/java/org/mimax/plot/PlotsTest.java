package org.mimax.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.mimax.theory.Mimax.committee;
import static org.mimax.theory.Mimax.known;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perInput;
import static org.mimax.theory.Mimax.perWeight;
import static org.mimax.theory.Mimax.perceptron;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mimax.api.LearningCurve;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.View;
import org.mimax.theory.Setting;

class PlotsTest {
    private static final Setting COMMITTEES = networks(committee(), committee()).scaling(perWeight(1));
    private static final CurvePlot PLOT = Plots.curves(1, 30).add("both", COMMITTEES.curve(), View.FIRST);

    @TempDir
    Path directory;

    @Test
    void theLineBreaksAtAJump() {
        List<Trace> lines = PLOT.drawing(PLOT.frame).traces().stream()
                .filter(trace -> trace.stroke().equals(Trace.SOLID))
                .toList();
        assertThat(lines).hasSize(2);
        assertThat(lines.get(0).spots()).allSatisfy(spot -> assertThat(spot.y()).isCloseTo(0.280332, within(1e-6)));
        assertThat(lines.get(1).spots().get(0).x()).isCloseTo(15.3766267676, within(1e-9));
        assertThat(lines.get(1).spots().get(0).y()).isCloseTo(0.125404794, within(1e-9));
    }

    @Test
    void theLegendExplainsEachStyleOnce() {
        assertThat(PLOT.withBranches().drawing(PLOT.frame).traces().stream()
                        .map(Trace::label)
                        .filter(label -> !label.isEmpty()))
                .containsExactly("both", "jump", "metastable", "unstable");
    }

    @Test
    void savesABusyPlotAndADiagram() throws IOException {
        double[] one = {0.1};
        CurvePlot busy = PLOT.add("both", alpha -> 1.25 / alpha)
                .points("<b>$x$", new double[] {20}, one, one)
                .logAlpha()
                .logError();
        assertThat(ImageIO.read(busy.save(directory.resolve("a b.PNG")).toFile())
                        .getWidth())
                .isGreaterThan(1400);
        Path pdf = Plots.phases(COMMITTEES.phaseDiagram(PhaseDiagram.Parameter.NOISE, 0, 0.2, 5))
                .save(directory.resolve("p.pdf"));
        assertThat(Files.readString(pdf, StandardCharsets.ISO_8859_1))
                .startsWith("%PDF")
                .contains("%%EOF");
    }

    @Test
    void aKnownViewIsLeftOffALogAxis() throws IOException {
        LearningCurve supervised =
                networks(perceptron(), known()).scaling(perInput(1)).curve();
        CurvePlot plot = Plots.curve(supervised, 0.1, 1e6).logAlpha().logError();
        Frame.Scale upwards = plot.drawing(plot.frame).fitted().upwards;
        assertThat(upwards.from()).isEqualTo(supervised.at(1e6).first().error());
        // The learner's line runs from the top left corner to the bottom right one, and the known view's is only in the
        // legend.
        BufferedImage image = ImageIO.read(
                plot.legend(Legend.NONE).save(directory.resolve("k.png")).toFile());
        assertThat(pixels(image, Trace.colour(0), 0, 0)).isPositive();
        assertThat(pixels(image, Trace.colour(0), 2, 2)).isPositive();
        assertThat(pixels(image, Trace.colour(0), 0, 2) + pixels(image, Trace.colour(0), 2, 0))
                .isZero();
        assertThat(IntStream.range(0, 9)
                        .mapToLong(k -> pixels(image, Trace.colour(1), k / 3, k % 3))
                        .sum())
                .isZero();
    }

    /** How many pixels have a colour, in one of three columns and three rows of an image. */
    private static long pixels(BufferedImage image, Color colour, int column, int row) {
        int width = image.getWidth() / 3;
        int height = image.getHeight() / 3;
        return Arrays.stream(image.getRGB(column * width, row * height, width, height, null, 0, width))
                .filter(rgb -> rgb == colour.getRGB())
                .count();
    }

    @Test
    void pointsHaveTheirOwnMarkersAndTheColoursOfTheirLines() {
        double[] one = {0.1};
        double[] at = {2};
        CurvePlot plot = Plots.curves(1, 3)
                .add("a", x -> 0.1)
                .add("b", x -> 0.2)
                .colour("#123456")
                .points("of a", at, one, one)
                .points("of b", at, one, one)
                .add("c", x -> 0.3)
                .points("of c", at, one, one)
                .points("alone", at, one, one)
                .points("a", at, one, one);
        List<Trace> traces = plot.drawing(plot.frame).traces();
        Color chosen = new Color(0x123456);
        assertThat(traces)
                .extracting(Trace::colour)
                .containsExactly(
                        Trace.colour(0),
                        chosen,
                        Trace.colour(0),
                        chosen,
                        Trace.colour(1),
                        Trace.colour(1),
                        Trace.colour(2),
                        Trace.colour(0));
        assertThat(traces.stream().map(Trace::marker).distinct()).hasSize(1 + 5);
    }

    @Test
    void thePaletteStaysApartInGrey() {
        DoubleUnaryOperator linear = channel -> Math.pow((channel / 255 + 0.055) / 1.055, 2.4);
        double[] lightness = Trace.PALETTE.stream()
                .mapToDouble(c -> 116
                                * Math.cbrt(0.2126 * linear.applyAsDouble(c.getRed())
                                        + 0.7152 * linear.applyAsDouble(c.getGreen())
                                        + 0.0722 * linear.applyAsDouble(c.getBlue()))
                        - 16)
                .sorted()
                .toArray();
        IntStream.range(1, lightness.length)
                .forEach(k -> assertThat(lightness[k] - lightness[k - 1]).isGreaterThan(9));
    }

    @Test
    void everyFormatHasTheSizeOfAColumn() throws IOException {
        Figure figure = Plots.xy("q", "a < b & c")
                .xRange(0, 1)
                .line("Φ", q -> q * q - q)
                .lineStyle(LineStyle.DASH_DOTTED)
                .size(86, 60)
                .fontSize(8);
        assertThat(ImageIO.read(figure.save(directory.resolve("a.png")).toFile())
                        .getWidth())
                .isCloseTo((int) (86 / 25.4 * 360), within(1));
        assertThat(figure.save(directory.resolve("a.svg")))
                .content(StandardCharsets.UTF_8)
                .contains("width=\"86mm\"", "height=\"60mm\"", "stroke-dasharray");
        try (PDDocument pdf =
                Loader.loadPDF(figure.save(directory.resolve("a.pdf")).toFile())) {
            assertThat(pdf.getPage(0).getMediaBox().getWidth() / 72 * 25.4).isCloseTo(86, within(1e-3));
        }
    }

    @Test
    void aTextThatTheFontsLackIsRefusedInEveryFormat() {
        // No font has this one, which is no character.
        String lacking = "class " + Character.toString(0x10FFFE);
        assertThat(Plots.canShow(lacking)).isFalse();
        assertThat(Plots.canShow("größe ε₁\nand a second line")).isTrue();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PLOT.title(lacking))
                .withMessageContaining("U+10FFFE");
        assertThatIllegalArgumentException().isThrownBy(() -> PLOT.xLabel(lacking));
        assertThatIllegalArgumentException().isThrownBy(() -> PLOT.yLabel(lacking));
        for (Figure figure :
                List.of(PLOT.add(lacking, x -> 0.1), Plots.table(List.of(lacking), new double[][] {{1}}))) {
            for (String name : List.of("a.png", "a.pdf", "a.svg")) {
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> figure.save(directory.resolve(name)))
                        .withMessageContaining("no installed font");
            }
        }
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void aFailureLeavesTheOldFileWhole() throws IOException {
        Path file = Files.writeString(directory.resolve("old.png"), "old");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Plots.curves(0, 1).save(file))
                .withMessageContaining("nothing to draw");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PLOT.save(directory.resolve("a.gif")))
                .withMessageContaining(".png, .pdf or .svg");
        assertThat(file).hasContent("old");
        assertThat(directory.toFile().list()).containsExactly("old.png");
    }
}
