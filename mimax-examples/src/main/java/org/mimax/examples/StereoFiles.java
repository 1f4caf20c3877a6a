package org.mimax.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where do the manual's stereo images come from? Makes up two patches of each scene, which share nothing but its shift. */
public final class StereoFiles {
    private static final int SCENES = 1000;
    private static final int BITS = 10;

    private StereoFiles() {}

    /**
     * Runs the example.
     *
     * @param args the directory to write into; by default the current one
     * @throws IOException if a file cannot be written
     */
    public static void main(String... args) throws IOException {
        Path directory = Files.createDirectories(
                Path.of(args.length == 0 ? "." : args[0]).toAbsolutePath());
        Random random = new Random(1);
        int[] shifts = random.ints(SCENES, 0, 2).map(bit -> 2 * bit - 1).toArray();
        for (String patch : List.of("upper", "lower")) {
            List<String> lines = new ArrayList<>(List.of(line(j -> (j < BITS ? "left" : "right") + (j % BITS + 1))));
            for (int shift : shifts) {
                int[] bits = random.ints(BITS, 0, 2).toArray();
                lines.add(line(j -> String.valueOf(bits[j < BITS ? j : (j + shift) % BITS])));
            }
            Files.write(directory.resolve(patch + ".csv"), lines);
        }
    }

    private static String line(IntFunction<String> cell) {
        return IntStream.range(0, 2 * BITS).mapToObj(cell).collect(Collectors.joining(","));
    }
}
