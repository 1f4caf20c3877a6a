/** The two views in the coordinates that a learner works in, and whether they share anything. */
@NullMarked
package org.mimax.simulation.views;

import org.jspecify.annotations.NullMarked;
