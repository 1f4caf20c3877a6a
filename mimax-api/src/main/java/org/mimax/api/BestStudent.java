package org.mimax.api;

import org.mimax.api.internal.Text;

/**
 * The student of one family that has the least error at one α, as a mean over both networks. Only students for which replica
 * symmetry holds are compared.
 *
 * @param student that student
 * @param value its gain, ridge or β, to about four digits
 * @param limit what, if anything, ended the search before the error rose again
 * @param point its state
 *
 */
public record BestStudent(Student student, double value, Limit limit, CurvePoint point) {
    /** Why a student beyond the best one might be better still. */
    public enum Limit {
        /** None is: the error has a minimum here. */
        NONE,
        /** Replica symmetry fails just beyond, so the theory cannot tell. */
        STABILITY,
        /** The range that is searched ends here. */
        RANGE
    }

    /**
     * What this family costs at its best.
     *
     * @param view which network
     * @return its error less the Bayes error
     */
    public double excess(View view) {
        return point.network(view).error() - point.network(view).bayesError();
    }

    @Override
    public String toString() {
        String why = switch (limit) {
            case NONE -> "";
            case STABILITY -> "; replica symmetry fails just beyond it";
            case RANGE -> "; the search ends there";
        };
        return "best: " + student + ", with the errors "
                + Text.brief(point.first().error()) + " and "
                + Text.brief(point.second().error()) + " against Bayes errors of "
                + Text.brief(point.first().bayesError()) + " and "
                + Text.brief(point.second().bayesError()) + why;
    }
}
