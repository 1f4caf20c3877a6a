package org.mimax.theory;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.mimax.api.Architecture;
import org.mimax.api.BestStudent;
import org.mimax.api.Estimator;
import org.mimax.api.LearningCurve;
import org.mimax.api.Loss;
import org.mimax.api.OnePassCurve;
import org.mimax.api.PhaseDiagram;
import org.mimax.api.Stretch;
import org.mimax.api.Student;
import org.mimax.api.Sweep;
import org.mimax.api.View;
import org.mimax.api.internal.Losses;
import org.mimax.api.internal.Range;
import org.mimax.api.internal.Text;
import org.mimax.theory.curve.Curve;
import org.mimax.theory.curve.OnePass;
import org.mimax.theory.curve.StateEvolution;
import org.mimax.theory.curve.StudentCurve;
import org.mimax.theory.landscape.Landscape;
import org.mimax.theory.network.BranchTerm;
import org.mimax.theory.network.EntropyTerm;
import org.mimax.theory.network.ExactCommittee;
import org.mimax.theory.network.NetworkTerm;
import org.mimax.theory.network.Perceptron;
import org.mimax.theory.network.PriorPerceptron;
import org.mimax.theory.network.TrueLabels;
import org.mimax.theory.potential.LabelledPairs;
import org.mimax.theory.potential.Potential;
import org.mimax.theory.potential.Problem;
import org.mimax.theory.regime.Regime;
import org.mimax.theory.student.Solutions;
import org.mimax.theory.student.StudentProblem;
import org.mimax.theory.student.StudentSearch;
import org.mimax.theory.task.BalancedBit;
import org.mimax.theory.task.CorrelatedFields;
import org.mimax.theory.task.Coupling;
import org.mimax.theory.task.EqualClasses;
import org.mimax.theory.task.ManyViewCoupling;
import org.mimax.theory.task.Task;
import org.mimax.theory.task.UnequalClasses;

/**
 * Two networks, a regime, and what the views share: all that fixes a learning curve. Immutable. Its options may be set
 * in any order, and all of them are extensions of the paper.
 */
public final class Setting {
    private static final Task BALANCED = new BalancedBit();

    /** The accuracy of the tables behind priors and labels. */
    private static final double TABULATED = 1e-9;

    /** The networks in their regime, whose branches are checked and traced once for all copies of a setting. */
    private record Scaled(Networks networks, Regime regime, List<EntropyTerm> first, List<EntropyTerm> second) {
        Scaled(Networks networks, Regime regime) {
            this(
                    networks,
                    regime,
                    regime.terms(View.FIRST, networks.get(View.FIRST)),
                    regime.terms(View.SECOND, networks.get(View.SECOND)));
        }

        Stream<Architecture> architectures() {
            return Arrays.stream(View.values()).map(networks::get);
        }
    }

    /** How many views there are like the first, and like the second. */
    private record Copies(int first, int second) {
        static final Copies ONE_EACH = new Copies(1, 1);
    }

    private final Scaled scaled;
    private final Task task;
    private final double noise;
    private final double labels;
    private final Copies copies;
    private final Student student;

    Setting(Networks networks, Regime regime) {
        this(new Scaled(networks, regime), BALANCED, 0, 0, Copies.ONE_EACH, Student.matched());
    }

    private Setting(Scaled scaled, Task task, double noise, double labels, Copies copies, Student student) {
        this.student = student;
        this.copies = copies;
        this.scaled = scaled;
        this.task = task;
        Range noises = task.equals(BALANCED)
                ? Range.NOISE
                : Range.of("with " + task + ", noise", 0, (1 - Task.LEAST_LAMBDA) * task.chance());
        this.noise = noises.check(noise);
        this.labels = labels == 0 ? 0 : Range.LABELS.check(labels);
        if (task instanceof CorrelatedFields) {
            checkCorrelation();
        }
        checkNetworks(task.toString(), "perceptrons with Gaussian weights, with or without a spectrum", task::covers);
        if (!isMatched()) {
            checkStudent();
        }
        if (labels > 0) {
            checkLabels();
        }
        if (!copies.equals(Copies.ONE_EACH)) {
            checkEvenBit("copies");
        }
    }

    private boolean isMatched() {
        return student.equals(Student.matched());
    }

    /** Refuses the first of some things that this setting has. */
    private static void refuse(String theory, Map<String, Boolean> things) {
        things.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .sorted()
                .findFirst()
                .ifPresent(thing -> {
                    throw new IllegalArgumentException("the theory of " + theory + " does not cover " + thing);
                });
    }

    private void checkCorrelation() {
        scaled.regime().checkComparable("the theory of a correlation needs");
        refuse(
                "a correlation",
                Map.of(
                        "noise, since a smaller correlation takes its place", noise > 0,
                        "labels", labels > 0,
                        "known, committees or perceptrons with discrete weights",
                                !scaled.architectures().allMatch(task::covers)));
    }

    private void checkStudent() {
        String name = "the student " + student;
        checkEvenBit(name);
        checkNetworks(name, "perceptrons with Gaussian weights and no spectrum", Mimax.perceptron()::equals);
        refuse(
                name,
                Map.of(
                        "labels",
                        labels > 0,
                        "copies",
                        !copies.equals(Copies.ONE_EACH),
                        "known",
                        student.loss().isPresent() && scaled.architectures().anyMatch(TrueLabels::describes)));
    }

    private void checkMatched(String what) {
        refuse("the student " + student, Map.of(what, !isMatched()));
    }

    private void checkNetworks(String what, String covered, Predicate<Architecture> covers) {
        scaled.architectures()
                .filter(network -> !covers.test(network) && !TrueLabels.describes(network))
                .findFirst()
                .ifPresent(network -> {
                    throw new IllegalArgumentException("the theory of " + what + " covers " + covered
                            + ", and known; it does not cover " + network.name());
                });
    }

    private void checkEvenBit(String what) {
        scaled.regime().checkComparable("the theory of " + what + " needs");
        if (!task.equals(BALANCED)) {
            throw new IllegalArgumentException(
                    "the theory of " + what + " covers two even classes; it does not cover " + task);
        }
    }

    private void checkLabels() {
        scaled.regime().checkComparable("labels need");
        if (scaled.architectures().anyMatch(TrueLabels::describes)) {
            throw new IllegalArgumentException(
                    "labels have no meaning beside known, which gives every pair its label already");
        }
    }

    /**
     * Lets the two teachers disagree on a share of the pairs. The student is then the Gibbs student of eq. (3) at the
     * matched temperature, which is the Nishimori line; for two even classes, exp(−β) = η/(1 − η).
     *
     * <p>Beside {@link Mimax#known()}, that view's labels are wrong on the whole share η. A label of {@link #labels} or {@link #labelsFor} is the
     * hidden class itself, from which each teacher differs on only about half of η. So with noise those labels are worth more.
     *
     * @param noise η, from 0 to 0.998 of the disagreement of independent teachers. That is 0 to 0.499 for two
     *     even classes, so a noise above 0.499 has to be set after {@link #classes}
     * @return a copy with that noise
     */
    public Setting noise(double noise) {
        return new Setting(scaled, task, noise, labels, copies, student);
    }

    /**
     * Adds further pairs that come with their class.
     *
     * @param labels L in the unit of α: 0, or from 10⁻¹² to 10¹²
     * @return a copy with those labels
     * @throws IllegalArgumentException also beside {@link Mimax#known()}, and in the two regimes that are limits
     */
    public Setting labels(double labels) {
        return new Setting(scaled, task, noise, labels, copies, student);
    }

    /**
     * Gives each sample more views of its class, each with a teacher and a student of its own. α then counts records of
     * all views, and the potential is that of all networks. Any two teachers disagree as {@link #noise} says. Equal views
     * are in equal states, as they are at the global maximum, and the mutual information is that of one view of each kind.
     *
     * @param first how many views are like the first, from 1 to 1,000
     * @param second how many are like the second
     * @return a copy with those views
     * @throws IllegalArgumentException also for any classes but two even ones, and in the two regimes that are limits
     */
    public Setting copies(int first, int second) {
        return new Setting(
                scaled,
                task,
                noise,
                labels,
                new Copies(Range.COPIES.check(first), Range.COPIES.check(second)),
                student);
    }

    /**
     * Makes the two classes unequal. The teachers have a threshold, which the students know.
     *
     * @param share f, the share of one class, from 0.001 to 0.999
     * @return a copy with that share
     * @throws IllegalArgumentException also with more than two classes, or networks other than Gaussian perceptrons
     */
    public Setting classShare(double share) {
        return withTask(UnequalClasses.of(share), UnequalClasses.class);
    }

    /**
     * Makes m equally likely classes. A network then has m weight vectors, and α still counts pairs per input. The
     * curve is less exact: see {@link LearningCurve#accuracy()}.
     *
     * @param classes m, from 2 to 12
     * @return a copy with so many classes
     * @throws IllegalArgumentException also with unequal shares, or networks other than Gaussian perceptrons
     */
    public Setting classes(int classes) {
        return withTask(EqualClasses.of(classes), EqualClasses.class);
    }

    /**
     * Lets the views share a continuous feature in place of a class: the teachers' fields are jointly Gaussian. That is the model behind
     * CCA. An error is still that of the field's sign, and ⟨ln Z⟩ is measured from the likelihood of the teachers themselves.
     *
     * @param correlation ρ, that of the two fields, from 0.002 to 0.999999
     * @return a copy with that task
     * @throws IllegalArgumentException also for networks other than perceptrons, for discrete weights, and with noise, labels, copies, classes or another student
     */
    public Setting correlation(double correlation) {
        return withTask(new CorrelatedFields(Range.CORRELATION.check(correlation)), CorrelatedFields.class);
    }

    /**
     * Chooses the student, which is the matched one by default. Any other needs two even classes, and two {@linkplain Mimax#perceptron() perceptrons}
     * of comparable size. A Gibbs student may also have one perceptron beside {@link Mimax#known()}.
     *
     * @param student such as {@code Student.atGain(Loss.tanh(), 2)}
     * @return a copy with that student
     * @throws IllegalArgumentException for any other setting
     */
    public Setting student(Student student) {
        return new Setting(scaled, task, noise, labels, copies, student);
    }

    /**
     * The best gain from 0.1 to 50 for a loss, the same for both networks.
     *
     * @param loss any but the quadratic one, for which the gain makes no difference
     * @param alpha the number of pairs, in the regime's unit
     * @return the student with the least error among those for which replica symmetry holds
     * @throws IllegalArgumentException also if there is none
     */
    public BestStudent bestGain(Loss loss, double alpha) {
        if (loss instanceof Losses.Quadratic) {
            throw new IllegalArgumentException(
                    "the quadratic loss has the same error at every gain; its best b is 2(1 - 2 noise)/pi");
        }
        return best("gain", 0.1, 50, gain -> Student.atGain(loss, gain), alpha);
    }

    /**
     * The best ridge from 0.001 to 100 for a loss.
     *
     * @param loss as for {@link #bestGain}
     * @param alpha the number of pairs, in the regime's unit
     * @return as {@link #bestGain}
     */
    public BestStudent bestRidge(Loss loss, double alpha) {
        return best("ridge", 0.001, 100, ridge -> Student.withRidge(loss, ridge), alpha);
    }

    /**
     * The best β from 0.05 to 15 for a single Gibbs student.
     *
     * @param alpha the number of pairs, in the regime's unit
     * @return as {@link #bestGain}
     */
    public BestStudent bestBeta(double alpha) {
        return best("beta", 0.05, 15, Student::gibbs, alpha);
    }

    private BestStudent best(String name, double from, double to, DoubleFunction<Student> family, double alpha) {
        student(family.apply(from));
        LearningCurve matched = student(Student.matched()).curve();
        return new StudentSearch(value -> studentProblem(family.apply(value), matched), Range.ALPHA.check(alpha))
                .best(name, from, to);
    }

    private StudentProblem studentProblem(Student chosen, LearningCurve matched) {
        List<Architecture> networks = scaled.architectures().toList();
        return new StudentProblem(
                chosen,
                scaled.regime(),
                noise,
                Stream.of(0, 1)
                        .filter(view -> !TrueLabels.describes(networks.get(view)))
                        .toList(),
                matched);
    }

    /** Each option replaces a task of its own kind. It leaves another kind alone if it asks for no change. */
    private Setting withTask(Task other, Class<? extends Task> kind) {
        if (task.equals(BALANCED) || kind.isInstance(task)) {
            return new Setting(scaled, other, noise, labels, copies, student);
        }
        if (other.equals(BALANCED)) {
            return this;
        }
        throw new IllegalArgumentException("the theory does not cover " + task + " together with " + other
                + (task instanceof CorrelatedFields || other instanceof CorrelatedFields
                        ? ""
                        : ": unequal shares need two classes"));
    }

    /** {@return the learning curve; building it solves for every maximum and transition, so keep it for reuse} */
    public LearningCurve curve() {
        return isMatched()
                ? solve()
                : new StudentCurve(
                        new Solutions(studentProblem(
                                student, student(Student.matched()).curve())),
                        false,
                        Caveats.of(scaled.networks(), scaled.regime(), task),
                        toString());
    }

    private Problem problem() {
        double oneMinusLambda = noise / task.chance();
        Coupling coupling = copies.equals(Copies.ONE_EACH)
                ? scaled.regime().coupling(task, oneMinusLambda)
                : new ManyViewCoupling(oneMinusLambda, copies.first(), copies.second());
        return new Problem(task, oneMinusLambda, coupling, scaled.regime(), accuracy());
    }

    private double accuracy() {
        DoubleStream ofNetworks = scaled.architectures()
                .mapToDouble(network -> network instanceof ExactCommittee exact
                        ? exact.accuracy()
                        : labels > 0 || !copies.equals(Copies.ONE_EACH) || network instanceof PriorPerceptron
                                ? TABULATED
                                : 0);
        DoubleStream ofFormulas =
                Stream.concat(scaled.first().stream(), scaled.second().stream()).mapToDouble(EntropyTerm::accuracy);
        return DoubleStream.concat(ofNetworks, ofFormulas).reduce(task.accuracy(), Math::max);
    }

    private Optional<LabelledPairs> labelled() {
        return labels == 0 ? Optional.empty() : Optional.of(new LabelledPairs(labels, task, noise / task.chance()));
    }

    Curve solve() {
        checkMatched("regions and phase diagrams");
        Optional<LabelledPairs> labelled = labelled();
        return solve(
                terms(scaled.first(), labelled, copies.first()),
                terms(scaled.second(), labelled, copies.second()),
                problem());
    }

    private List<NetworkTerm> terms(List<EntropyTerm> entropies, Optional<LabelledPairs> labelled, int count) {
        return entropies.stream()
                .<NetworkTerm>map(term -> term.times(count * task.freeVectors()))
                .flatMap(term -> labelled.map(given -> given.times(count).addedTo(term)).orElse(List.of(term)).stream())
                .toList();
    }

    private Curve solve(List<NetworkTerm> first, List<NetworkTerm> second, Problem problem) {
        List<Potential> potentials = first.stream()
                .flatMap(one -> second.stream().map(two -> new Potential(one, two, problem)))
                .toList();
        return new Curve(
                new Landscape(potentials), problem, Caveats.of(scaled.networks(), scaled.regime(), task), toString());
    }

    /**
     * The curve of the best learner that sees each pair once, for perceptrons with Gaussian weights. From a random start
     * the overlap is typically 1/N, and the pairs that it needs grow as N ln N.
     *
     * @param overlap the q from which all networks start, from 10⁻³⁰ to 0.999999
     * @return the curve
     * @throws IllegalArgumentException for other networks but known, for labels, other classes and the regimes that are limits
     */
    public OnePassCurve onePass(double overlap) {
        return onePass(overlap, overlap);
    }

    /**
     * As {@link #onePass(double)}, with a start for each kind of view.
     *
     * @param overlap1 that of the first
     * @param overlap2 that of the second
     * @return the curve
     */
    public OnePassCurve onePass(double overlap1, double overlap2) {
        Potential potential = ofPerceptrons(
                "one pass", "perceptrons with Gaussian weights and no spectrum", Mimax.perceptron()::equals);
        if (labels > 0) {
            throw new IllegalArgumentException("the theory of one pass does not cover labels");
        }
        return new OnePass(
                potential,
                StateEvolution.coordinate(potential.first(), Range.FIRST_OVERLAP.check(overlap1)),
                StateEvolution.coordinate(potential.second(), Range.FIRST_OVERLAP.check(overlap2)),
                toString());
    }

    /**
     * State evolution: the steps of message passing, for perceptrons with any prior, when all views step at once and nothing is damped.
     * It slows down near a threshold. The learner's own error is the Bayes error; the potential and ⟨ln Z⟩ are NaN.
     *
     * @param alpha from 0 to 10³⁰
     * @param overlap the q from which all networks start, from 10⁻³⁰ to 0.999999, unless their prior gives them more
     * @param steps from 1 to 10⁵
     * @return the start, and then the state after each step
     * @throws IllegalArgumentException for other networks but known, for other classes and the regimes that are limits
     */
    public Sweep course(double alpha, double overlap, int steps) {
        Potential potential = ofPerceptrons(
                "state evolution",
                "perceptrons",
                network -> network instanceof PriorPerceptron || network instanceof Perceptron);
        Optional<LabelledPairs> labelled = labelled();
        IntFunction<ToDoubleFunction<NetworkTerm.Slopes>> labelsTerm = count ->
                own -> labelled.map(given -> count * given.labelsTerm(own)).orElse(0.0);
        return new StateEvolution(
                        potential, List.of(labelsTerm.apply(copies.first()), labelsTerm.apply(copies.second())))
                .from(Range.FIRST_OVERLAP.check(overlap), Range.ALPHA.check(alpha), StateEvolution.STEPS.check(steps));
    }

    /** Such networks have one branch each. The labels are left out. */
    private Potential ofPerceptrons(String what, String covered, Predicate<Architecture> covers) {
        checkMatched(what);
        checkEvenBit(what);
        checkNetworks(what, covered, covers);
        return new Potential(
                terms(scaled.first(), Optional.empty(), copies.first()).get(0),
                terms(scaled.second(), Optional.empty(), copies.second()).get(0),
                problem());
    }

    /** {@return where learning is impossible, weak, hard or easy: all α, in order} */
    public List<Stretch> regions() {
        return solve().regions();
    }

    /**
     * What pairs are worth: the number of labelled pairs that alone, with no other pairs, give an error. With {@link #noise}, that is
     * fewer than a view that is {@link Mimax#known()} needs, since these labels are less noisy.
     *
     * @param view which network
     * @param error as in {@link LearningCurve#alphaFor}
     * @param estimator whose error
     * @return the least L, in the unit of α, even where {@link #labels} takes none so large or small; empty if no number
     *     will do
     * @throws IllegalArgumentException where {@link #labels} has no meaning
     */
    public OptionalDouble labelsFor(View view, double error, Estimator estimator) {
        checkMatched("labels");
        refuse("a correlation", Map.of("labels", task instanceof CorrelatedFields));
        checkLabels();
        List<NetworkTerm> own = terms(view == View.FIRST ? scaled.first() : scaled.second(), Optional.empty(), 1);
        List<NetworkTerm> trueLabels =
                List.of(BranchTerm.of(TrueLabels.INSTANCE.branchesPerInput().get(0)));
        double oneMinusLambda = LabelledPairs.oneMinusLambdaOfOneView(noise / task.chance());
        return solve(
                        own,
                        trueLabels,
                        new Problem(task, oneMinusLambda, task.coupling(oneMinusLambda), scaled.regime(), accuracy()))
                .alphaFor(View.FIRST, error, estimator);
    }

    /**
     * The transitions as the ratio or the noise varies and all else stays as set here. For any other number, see
     * {@link Mimax#phaseDiagram}.
     *
     * @param parameter what varies
     * @param from its least value
     * @param to its greatest value, above {@code from}
     * @param count how many values to sample, from 2 to 10⁴
     * @return the diagram
     * @throws IllegalArgumentException also for the ratio of a regime that has none
     */
    public PhaseDiagram phaseDiagram(PhaseDiagram.Parameter parameter, double from, double to, int count) {
        return switch (parameter) {
            case RATIO ->
                Mimax.phaseDiagramLog(
                        "ratio",
                        Range.RATIO.check(from),
                        to,
                        count,
                        ratio -> new Setting(
                                new Scaled(scaled.networks(), (Regime)
                                        scaled.regime().withRatio(ratio)),
                                task,
                                noise,
                                labels,
                                copies,
                                student));
            case NOISE -> Mimax.phaseDiagram("noise", from, to, count, this::noise);
        };
    }

    /**
     * The transitions as the number of views varies. As many stay like the first as {@link #copies} says, and all others
     * are like the second.
     *
     * @param from the least number of views in all
     * @param to the greatest, above {@code from}
     * @return the diagram, whose parameter is called "views"
     */
    public PhaseDiagram phaseDiagramOverViews(int from, int to) {
        Range views = Range.of("the number of views", copies.first() + 1, copies.first() + Range.MOST_COPIES);
        return Mimax.phaseDiagram(
                "views", views.check(from), views.check(to), all -> copies(copies.first(), all - copies.first()));
    }

    @Override
    public String toString() {
        return scaled.networks() + ", " + scaled.regime() + (task.equals(BALANCED) ? "" : ", " + task)
                + (noise == 0 ? "" : ", noise " + Text.brief(noise))
                + (labels == 0 ? "" : ", labels " + Text.brief(labels))
                + (copies.equals(Copies.ONE_EACH) ? "" : ", copies " + copies.first() + " and " + copies.second())
                + (isMatched() ? "" : ", student " + student);
    }
}
