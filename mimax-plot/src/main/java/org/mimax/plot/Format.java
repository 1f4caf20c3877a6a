package org.mimax.plot;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.mimax.api.internal.OutputKind;
import org.mimax.api.internal.Text;
import org.mimax.api.internal.WholeFile;
import org.w3c.dom.Element;

/** The file formats of a figure. Each has the figure's size on the page. */
enum Format {
    PNG {
        private static final double DOTS_PER_INCH = 360;

        @Override
        void write(Plot<?> plot, OutputStream out) throws IOException {
            double scale = DOTS_PER_INCH / 72 / Frame.UNITS_PER_POINT;
            BufferedImage image = new BufferedImage(
                    (int) (scale * plot.frame.width), (int) (scale * plot.frame.height), BufferedImage.TYPE_INT_RGB);
            paint(plot, image.createGraphics(), scale);
            ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
            IIOMetadataNode resolution = new IIOMetadataNode("pHYs");
            List.of("X", "Y")
                    .forEach(axis -> resolution.setAttribute(
                            "pixelsPerUnit" + axis + "Axis", String.valueOf(Math.round(DOTS_PER_INCH / 0.0254))));
            resolution.setAttribute("unitSpecifier", "meter");
            IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
            root.appendChild(resolution);
            IIOMetadataNode stamp = new IIOMetadataNode("tEXtEntry");
            stamp.setAttribute("keyword", "Software");
            stamp.setAttribute("value", OutputKind.STAMP);
            root.appendChild(new IIOMetadataNode("tEXt")).appendChild(stamp);
            metadata.mergeTree(root.getNodeName(), root);
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                writer.setOutput(stream);
                writer.write(new IIOImage(image, null, metadata));
            }
        }
    },
    PDF {
        @Override
        void write(Plot<?> plot, OutputStream out) throws IOException {
            PDRectangle size = new PDRectangle((float) (plot.frame.width / Frame.UNITS_PER_POINT), (float)
                    (plot.frame.height / Frame.UNITS_PER_POINT));
            try (PDDocument document = new PDDocument()) {
                PdfBoxGraphics2D graphics = new PdfBoxGraphics2D(document, size);
                paint(plot, graphics, 1 / Frame.UNITS_PER_POINT);
                PDPage page = new PDPage(size);
                document.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                    content.drawForm(graphics.getXFormObject());
                }
                document.getDocumentInformation().setProducer(OutputKind.STAMP);
                // The drawing is still compressed, but the stamp stays legible.
                document.save(out, CompressParameters.NO_COMPRESSION);
            }
        }
    },
    SVG {
        @Override
        void write(Plot<?> plot, OutputStream out) throws IOException {
            SVGGraphics2D graphics;
            try {
                graphics = new SVGGraphics2D(DocumentBuilderFactory.newDefaultInstance()
                        .newDocumentBuilder()
                        .newDocument());
            } catch (ParserConfigurationException e) {
                throw new IllegalStateException(e);
            }
            graphics.getGeneratorContext().setComment(OutputKind.STAMP);
            paint(plot, graphics, 1);
            Element root = graphics.getRoot();
            root.setAttribute("width", Text.brief(plot.frame.width / Frame.UNITS_PER_MILLIMETRE) + "mm");
            root.setAttribute("height", Text.brief(plot.frame.height / Frame.UNITS_PER_MILLIMETRE) + "mm");
            root.setAttribute("viewBox", "0 0 " + plot.frame.width + " " + plot.frame.height);
            graphics.stream(root, new OutputStreamWriter(out, StandardCharsets.UTF_8), false, false);
        }
    };

    abstract void write(Plot<?> plot, OutputStream out) throws IOException;

    private static void paint(Plot<?> plot, Graphics2D graphics, double scale) {
        graphics.scale(scale, scale);
        // By default each segment is snapped to the pixels, which makes a smooth curve wobble.
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, (int) plot.frame.width + 1, (int) plot.frame.height + 1);
        plot.paint(graphics, plot.frame);
        graphics.dispose();
    }

    static Path save(Path file, Plot<?> plot) {
        Format format = Arrays.stream(values())
                .filter(candidate -> file.toString().toUpperCase(Locale.ROOT).endsWith("." + candidate))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(
                        "a figure's file must end in .png, .pdf or .svg, but was " + file));
        // Without fonts, the writers of PDF and SVG fail in ways of their own.
        Fonts.checked(plot.frame.title);
        try {
            // Drawn first, so that a failure writes nothing even into a pipe.
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            format.write(plot, bytes);
            WholeFile.write(file, bytes::writeTo);
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file + ": " + e.getMessage(), e);
        }
    }
}
