package org.mimax.theory.potential;

import org.mimax.api.ScalingRegime;
import org.mimax.theory.task.Coupling;
import org.mimax.theory.task.Task;

/**
 * What the potentials of one curve have in common.
 *
 * @param infidelity 1 − λ
 */
public record Problem(Task task, double infidelity, Coupling coupling, ScalingRegime regime) {}
