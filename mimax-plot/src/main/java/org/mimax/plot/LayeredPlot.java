package org.mimax.plot;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A figure of lines and points on one pair of axes. Each gets a colour of its own, and points a marker of their own too.
 * Points that belong to a line take its colour: those with its label, and otherwise those that are added right after it.
 *
 * @param <P> the kind of plot
 */
public abstract class LayeredPlot<P extends Figure> extends Plot<P> {
    /** A layer, and what the user has chosen for it. */
    record Styled(Layer layer, Optional<Color> colour, LineStyle line) {}

    final List<Styled> layers;

    LayeredPlot(Frame frame, List<Styled> layers) {
        super(frame);
        this.layers = layers;
    }

    abstract P with(List<Styled> others);

    P with(Layer layer) {
        return with(Stream.concat(layers.stream(), Stream.of(new Styled(layer, Optional.empty(), LineStyle.SOLID)))
                .toList());
    }

    /**
     * Sets the colour of what was added last.
     *
     * @param hex as in a web page, such as {@code "#CC3311"}
     * @return a copy with that colour
     */
    public P colour(String hex) {
        if (!hex.matches("#?\\p{XDigit}{6}")) {
            throw new IllegalArgumentException(
                    "a colour must be six hexadecimal digits, such as #CC3311, but was '" + hex + "'");
        }
        return restyled(last -> new Styled(
                last.layer(), Optional.of(new Color(Integer.parseInt(hex.replace("#", ""), 16))), last.line()));
    }

    /**
     * Sets the style of the line that was added last.
     *
     * @param style its style
     * @return a copy with that style
     */
    public P lineStyle(LineStyle style) {
        return restyled(last -> new Styled(last.layer(), last.colour(), style));
    }

    private P restyled(UnaryOperator<Styled> change) {
        if (layers.isEmpty()) {
            throw new IllegalArgumentException(
                    "a colour or a style is for what was added last, but nothing has been added");
        }
        List<Styled> changed = new ArrayList<>(layers);
        changed.set(changed.size() - 1, change.apply(changed.get(changed.size() - 1)));
        return with(List.copyOf(changed));
    }

    Drawing drawing(Frame given) {
        Drawing drawing = new Drawing(given);
        Color[] colours = new Color[layers.size()];
        int[] owners = owners();
        int fresh = 0;
        for (int i = 0; i < colours.length; i++) {
            colours[i] = layers.get(i).colour().isPresent()
                    ? layers.get(i).colour().get()
                    : owners[i] >= 0 ? colours[owners[i]] : Trace.colour(fresh++);
            int earlierPoints = (int) layers.stream()
                    .limit(i)
                    .filter(styled -> styled.layer().isPoints())
                    .count();
            layers.get(i)
                    .layer()
                    .draw(
                            new Layer.Pen(colours[i], Trace.stroke(layers.get(i).line()), Trace.marker(earlierPoints)),
                            drawing);
        }
        return drawing;
    }

    /** For each set of points its line, or −1. So many lines and then as many sets of points pair up in order. */
    private int[] owners() {
        int[] owners = new int[layers.size()];
        Arrays.fill(owners, -1);
        for (int i = 0; i < owners.length; i++) {
            if (isPoints(i)) {
                int first = i - run(i, -1, true) + 1;
                int count = run(first, 1, true);
                int line = run(first - 1, -1, false) == count ? i - count : i == first ? i - 1 : -1;
                String label = layers.get(i).layer().label();
                owners[i] = IntStream.range(0, i)
                        .filter(k ->
                                !isPoints(k) && layers.get(k).layer().label().equals(label))
                        .findFirst()
                        .orElse(line);
            }
        }
        return owners;
    }

    private boolean isPoints(int index) {
        return layers.get(index).layer().isPoints();
    }

    /** How many layers of one kind follow each other, from an index on in one direction. */
    private int run(int from, int step, boolean points) {
        return (int) IntStream.iterate(from, k -> k >= 0 && k < layers.size() && isPoints(k) == points, k -> k + step)
                .count();
    }

    @Override
    void paint(Graphics2D graphics, Frame given) {
        drawing(given).paint(graphics);
    }
}
