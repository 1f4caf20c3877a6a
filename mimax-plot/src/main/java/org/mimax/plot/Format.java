package org.mimax.plot;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.knowm.xchart.ChartEncoder;
import org.knowm.xchart.XYChart;

/** The file formats of a figure. */
enum Format {
    PNG {
        /** Pixels to a point: about 300 dpi at the width of a page's text. */
        private static final int SCALE = 2;

        @Override
        void write(XYChart chart, OutputStream out) throws IOException {
            BufferedImage image =
                    new BufferedImage(SCALE * chart.getWidth(), SCALE * chart.getHeight(), BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = image.createGraphics();
            graphics.scale(SCALE, SCALE);
            // By default each segment is snapped to the pixels, which makes a smooth curve wobble.
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            chart.paint(graphics, chart.getWidth(), chart.getHeight());
            graphics.dispose();
            ImageIO.write(image, "png", out);
        }
    },
    PDF {
        @Override
        void write(XYChart chart, OutputStream out) throws IOException {
            ChartEncoder.saveChart(chart, out, "pdf");
        }
    };

    abstract void write(XYChart chart, OutputStream out) throws IOException;

    static Path save(Path file, Supplier<XYChart> chart) {
        Format format = Arrays.stream(values())
                .filter(candidate -> file.toString().toUpperCase(Locale.ROOT).endsWith("." + candidate))
                .findAny()
                .orElseThrow(() ->
                        new IllegalArgumentException("a figure's file must end in .png or .pdf, but was " + file));
        try {
            Path draft = Path.of(file + "." + System.nanoTime() + ".part");
            try {
                try (OutputStream out = Files.newOutputStream(draft)) {
                    format.write(chart.get(), out);
                }
                return Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file + ": " + e, e);
        }
    }
}
