/** All that a user's own arrays need and drawn pairs do not. New ways to fit data belong in {@code org.mimax.fit.Fitting}. */
@NullMarked
package org.mimax.simulation.arrays;

import org.jspecify.annotations.NullMarked;
