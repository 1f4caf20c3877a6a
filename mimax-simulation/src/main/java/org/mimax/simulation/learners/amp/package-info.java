/** Approximate message passing, and its two seams: the denoiser of a prior and the output channel of a task. */
@NullMarked
package org.mimax.simulation.learners.amp;

import org.jspecify.annotations.NullMarked;
