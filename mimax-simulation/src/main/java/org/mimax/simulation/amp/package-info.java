/** Approximate message passing, and its seams: a prior's denoiser, an architecture's channel, a partner, and a start. */
@NullMarked
package org.mimax.simulation.amp;

import org.jspecify.annotations.NullMarked;
