package org.mimax.api;

import java.util.List;

/**
 * An unmodifiable list of points of a curve, which prints as a short table. Its CSV has the columns {@code alpha,
 * error1, error2, bayes_error1, bayes_error2, overlap1, overlap2, mutual_information, potential, log_z, phase1,
 * phase2}. Not for users to implement.
 */
public interface Sweep extends List<CurvePoint>, Table {}
