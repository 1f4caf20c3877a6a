package org.mimax.cli.options;

import static org.mimax.theory.Mimax.binaryPerceptron;
import static org.mimax.theory.Mimax.committee;
import static org.mimax.theory.Mimax.correlatedPerceptron;
import static org.mimax.theory.Mimax.known;
import static org.mimax.theory.Mimax.networks;
import static org.mimax.theory.Mimax.perceptron;
import static org.mimax.theory.Mimax.sparsePerceptron;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.mimax.api.Architecture;
import org.mimax.api.Overlap;
import org.mimax.api.Prior;
import org.mimax.api.Range;
import org.mimax.api.View;
import org.mimax.theory.Networks;

/** The value of {@code --networks}. A new kind of network is one new entry in {@link #KINDS}. */
public record NetworkNames(List<Named> both) {
    public static final String HELP =
            "Two of: perceptron, binary, sparse:SHARE, power-law:EXPONENT:COUNT, spectrum:FILE (an eigenvalue a line),"
                    + " mixture:MEANS:VARIANCES:PROBABILITIES (each a list with '/', as in mixture:-1/0/1:0/0/0:0.25/0.5/0.25),"
                    + " committee (K very large), committee:K (an approximation), tree, known (true labels).";

    private static final Architecture TREE = Architecture.of("tree", Overlap::arcsine, Overlap::entropy);

    /** Each kind's spelling, and what it makes of the text after its name. */
    private record Kind(String form, Function<Words, Architecture> network) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("perceptron", none -> perceptron()),
            new Kind("binary", none -> binaryPerceptron()),
            new Kind("sparse:SHARE", share -> sparsePerceptron(share.number())),
            new Kind("power-law:EXPONENT:COUNT", NetworkNames::powerLaw),
            new Kind(
                    "spectrum:FILE",
                    file -> correlatedPerceptron(SpectrumFile.read(Path.of(file.text()
                            .replaceFirst("^~(?=/)", Matcher.quoteReplacement(System.getProperty("user.home"))))))),
            new Kind("mixture:MEANS:VARIANCES:PROBABILITIES", NetworkNames::mixture),
            new Kind("committee", none -> committee()),
            new Kind("committee:K", units -> committee(units.wholeNumber())),
            new Kind("tree", none -> TREE),
            new Kind("known", none -> known()));

    /** A network as it was typed; a bare "sparse" is none yet, since {@code phases} may vary its share. */
    record Named(String name, Words argument, Optional<Architecture> network) {
        boolean isFiniteCommittee() {
            return name.equals("committee") && !argument.text().isEmpty();
        }
    }

    static NetworkNames parse(Words words) {
        List<Words> parts = words.split(",", 2, "two networks, such as perceptron,committee:5");
        Named first = named(parts.get(0));
        return new NetworkNames(List.of(first, parts.get(1).equals(parts.get(0)) ? first : named(parts.get(1))));
    }

    private static Named named(Words words) {
        String[] parts = words.text().split(":", 2);
        String name = Spelling.match(
                "network",
                parts[0],
                KINDS.stream()
                        .map(kind -> kind.form().replaceFirst(":.*", ""))
                        .distinct()
                        .toList());
        Words argument = new Words(parts.length == 1 ? "" : parts[1].strip());
        if (name.equals("sparse") && parts.length == 1) {
            return new Named(name, argument, Optional.empty());
        }
        List<Kind> forms =
                KINDS.stream().filter(kind -> kind.form().startsWith(name)).toList();
        Kind kind = forms.stream()
                .filter(form -> form.form().contains(":") == (parts.length > 1))
                .findAny()
                .orElseThrow(() -> words.mistake(forms.get(0).form()));
        return new Named(name, argument, Optional.of(kind.network().apply(argument)));
    }

    private static Architecture powerLaw(Words words) {
        List<Words> parts = words.split(":", 2, "EXPONENT:COUNT after power-law");
        double exponent = Range.of("the exponent", 0, 100).check(parts.get(0).number());
        int count =
                Range.of("the number of eigenvalues", 1, 1e6).check(parts.get(1).wholeNumber());
        return correlatedPerceptron(IntStream.rangeClosed(1, count)
                .mapToDouble(k -> StrictMath.pow(k, -exponent))
                .toArray());
    }

    /** The comma separates the two networks, so a list has '/', which no shell minds. */
    private static Architecture mixture(Words words) {
        List<double[]> lists =
                words.split(":", 3, "MEANS:VARIANCES:PROBABILITIES after mixture, each a list such as 0.2/0.8").stream()
                        .map(list -> list.split("/").stream()
                                .mapToDouble(Words::number)
                                .toArray())
                        .toList();
        String name = "mixture(" + lists.get(0).length + " components)";
        return perceptron(Prior.mixture(name, lists.get(0), lists.get(1), lists.get(2)));
    }

    public Architecture get(View view) {
        return both.get(view == View.FIRST ? 0 : 1)
                .network()
                .orElseThrow(() -> new IllegalArgumentException(
                        "--networks: sparse needs its share of weights that are not 0, as in sparse:0.1"));
    }

    public Networks pair() {
        Architecture first = get(View.FIRST);
        Architecture second = get(View.SECOND);
        return Converters.blaming("--networks", () -> networks(first, second));
    }

    /** With a share for each bare "sparse". */
    public NetworkNames withSparsity(double share) {
        if (both.stream().allMatch(named -> named.network().isPresent())) {
            throw new IllegalArgumentException(
                    "it varies the networks that are named plainly 'sparse', as in --networks sparse,sparse, and there is none");
        }
        Optional<Architecture> sparse = Optional.of(sparsePerceptron(share));
        return new NetworkNames(both.stream()
                .map(named -> new Named(
                        named.name(), named.argument(), named.network().or(() -> sparse)))
                .toList());
    }

    public boolean hasFiniteCommittee() {
        return both.stream().anyMatch(Named::isFiniteCommittee);
    }

    /** K, if both are committees of K units. */
    public OptionalInt equalCommittees() {
        Named first = both.get(0);
        return first.isFiniteCommittee() && first.network().equals(both.get(1).network())
                ? OptionalInt.of(first.argument().wholeNumber())
                : OptionalInt.empty();
    }
}
