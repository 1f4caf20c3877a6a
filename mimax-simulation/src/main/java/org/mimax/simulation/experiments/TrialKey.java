package org.mimax.simulation.experiments;

/** What, beside the seed, fixes a trial. */
public record TrialKey(int pairs, int index) {}
