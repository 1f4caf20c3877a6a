package org.mimax.api;

import java.util.List;

/**
 * An unmodifiable list of a curve's transitions, in order of α. Its CSV has the columns {@code order, alpha,
 * spinodal_alpha, error1_before, error2_before, error1_after, error2_after, phase1_after, phase2_after}, where the order
 * is {@code continuous} or {@code discontinuous}. Not for users to implement.
 */
public interface Transitions extends List<Transition>, Table {}
