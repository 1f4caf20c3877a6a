package org.mimax.theory.curve;

import java.io.IOException;
import java.util.AbstractList;
import java.util.List;
import java.util.Locale;
import java.util.RandomAccess;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.mimax.api.CurvePoint;
import org.mimax.api.NetworkState;
import org.mimax.api.ScalingRegime;
import org.mimax.api.Sweep;
import org.mimax.api.internal.Csv;
import org.mimax.api.internal.Text;
import org.mimax.theory.potential.SolvedPoint;
import org.mimax.theory.student.StudentPoint;

/** The points of a sweep. */
final class PointList extends AbstractList<CurvePoint> implements Sweep, RandomAccess {
    private static final int MOST_ROWS_SHOWN = 11;
    private static final String ROW = "\n%12s %12s %12s %12s";

    private final List<CurvePoint> points;
    private final ScalingRegime regime;

    PointList(List<CurvePoint> points, ScalingRegime regime) {
        this.points = points;
        this.regime = regime;
    }

    @Override
    public CurvePoint get(int index) {
        return points.get(index);
    }

    @Override
    public int size() {
        return points.size();
    }

    private boolean isOfStudent() {
        return !isEmpty() && get(0) instanceof StudentPoint;
    }

    @Override
    public void writeCsv(Appendable out) throws IOException {
        out.append("alpha,error1,error2,bayes_error1,bayes_error2,overlap1,overlap2,"
                + "mutual_information,potential,log_z,phase1,phase2");
        boolean ofStudent = isOfStudent();
        out.append(ofStudent ? ",replicon,train,gain1,gain2\n" : "\n");
        for (CurvePoint point : points) {
            NetworkState first = point.first();
            NetworkState second = point.second();
            DoubleStream numbers = DoubleStream.of(
                    point.alpha(),
                    first.error(),
                    second.error(),
                    first.bayesError(),
                    second.bayesError(),
                    first.effectiveOverlap(),
                    second.effectiveOverlap(),
                    point.mutualInformation(),
                    point.potential(),
                    point.logZ());
            DoubleStream more = DoubleStream.of(point.replicon(), point.trainingLoss(), first.gain(), second.gain());
            Csv.row(
                    out,
                    Stream.of(
                                    numbers.mapToObj(Csv::cell),
                                    Stream.of(first, second)
                                            .map(own -> Csv.text(own.phase().name())),
                                    more.limit(ofStudent ? 4 : 0).mapToObj(Csv::cell))
                            .flatMap(own -> own)
                            .toArray());
        }
    }

    @Override
    public String toString() {
        int shown = Math.min(size(), MOST_ROWS_SHOWN);
        StringBuilder table = new StringBuilder(size() + " points, alpha = " + regime.alphaMeaning());
        table.append(shown < size() ? " (" + shown + " shown)" : "");
        table.append(
                String.format(Locale.ROOT, ROW, "alpha", "error1", "error2", isOfStudent() ? "replicon" : "potential"));
        for (int row = 0; row < shown; row++) {
            CurvePoint point = get(row * (size() - 1) / Math.max(1, shown - 1));
            DoubleFunction<String> text =
                    point instanceof SolvedPoint solved ? solved.source().problem()::text : Text::six;
            table.append(String.format(
                    Locale.ROOT,
                    ROW,
                    Text.brief(point.alpha()),
                    text.apply(point.first().error()),
                    text.apply(point.second().error()),
                    text.apply(isOfStudent() ? point.replicon() : point.potential())));
        }
        return table.toString();
    }
}
