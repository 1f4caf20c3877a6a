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

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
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
        List<Trace> lines = PLOT.drawing().traces().stream()
                .filter(trace -> trace.stroke().equals(Trace.SOLID))
                .toList();
        assertThat(lines).hasSize(2);
        assertThat(lines.get(0).spots()).allSatisfy(spot -> assertThat(spot.y()).isCloseTo(0.280332, within(1e-6)));
        assertThat(lines.get(1).spots().get(0).x()).isCloseTo(15.3766267676, within(1e-9));
        assertThat(lines.get(1).spots().get(0).y()).isCloseTo(0.125404794, within(1e-9));
    }

    @Test
    void theLegendExplainsEachStyleOnce() {
        assertThat(PLOT.withBranches().drawing().traces().stream()
                        .map(Trace::label)
                        .filter(label -> !label.isEmpty()))
                .containsExactly("both", "jump", "metastable", "unstable");
    }

    @Test
    void savesBothFormats() throws IOException {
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
    void aKnownViewIsLeftOffALogAxis() {
        LearningCurve supervised =
                networks(perceptron(), known()).scaling(perInput(1)).curve();
        assertThat(Plots.curve(supervised, 0.1, 1e6).logAlpha().logError().save(directory.resolve("k.png")))
                .isNotEmptyFile();
    }

    @Test
    void aFailureLeavesTheOldFileWhole() throws IOException {
        Path file = Files.writeString(directory.resolve("old.png"), "old");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Plots.curves(0, 1).save(file))
                .withMessageContaining("nothing to draw");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PLOT.save(directory.resolve("a.svg")))
                .withMessageContaining(".png or .pdf");
        assertThat(file).hasContent("old");
        assertThat(directory.toFile().list()).containsExactly("old.png");
    }
}
