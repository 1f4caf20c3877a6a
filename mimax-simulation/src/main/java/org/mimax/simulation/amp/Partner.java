package org.mimax.simulation.amp;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.mimax.api.View;
import org.mimax.simulation.teachers.Pairs;
import org.mimax.simulation.teachers.Units;

/** What a view hears about the class of each pair. Each pair has either its label or the other views. */
interface Partner {
    /** Multiplies what a class is worth in each pair by this partner's evidence for it, which is 1 where it has none. */
    void weigh(int which, double[] worth);

    /** Whom each of the views that learn hears from. */
    static Function<Beliefs, List<Partner>> ofEach(Pairs pairs, List<Beliefs> views, double fidelity) {
        Partner labels = labels(pairs, fidelity);
        if (pairs.kind.views() > 2) {
            Crowd crowd = new Crowd(pairs, views, fidelity);
            return own -> List.of(crowd.around(own), labels);
        }
        if (pairs.kind.second().known()) {
            List<Partner> known = List.of(known(pairs, fidelity));
            return own -> known;
        }
        return own -> List.of(view(views.get(1 - views.indexOf(own)), pairs, fidelity), labels);
    }

    /** Another view, whose teacher has the same class with the probability λ. A label stands in for it where there is one. */
    static Partner view(Beliefs other, Pairs pairs, double fidelity) {
        return believing(which -> other.probabilities[which], pairs, fidelity);
    }

    /** A second view that is known. */
    static Partner known(Pairs pairs, double fidelity) {
        Units reader = pairs.classes().ofLabels();
        double[][] sure = new double[pairs.classes().count()][pairs.count()];
        IntStream.range(0, pairs.count()).forEach(i -> sure[reader.classOf(pairs.rows(View.SECOND)[i])][i] = 1);
        return believing(which -> sure[which], pairs, fidelity);
    }

    private static Partner believing(IntFunction<double[]> probabilities, Pairs pairs, double fidelity) {
        return (which, worth) -> {
            double[] believed = probabilities.apply(which);
            double share = pairs.classes().shareOf(which);
            for (int i = 0; i < worth.length - pairs.labels.length; i++) {
                worth[i] *= (1 - fidelity) + fidelity * believed[i] / share;
            }
        };
    }

    /** The labels of the last pairs, which a teacher follows with the probability √λ. */
    static Partner labels(Pairs pairs, double fidelity) {
        double root = Math.sqrt(fidelity);
        return (which, worth) -> {
            double hit = root / pairs.classes().shareOf(which);
            for (int k = 0; k < pairs.labels.length; k++) {
                worth[worth.length - pairs.labels.length + k] *= (1 - root) + (pairs.labels[k] == which ? hit : 0);
            }
        };
    }
}
