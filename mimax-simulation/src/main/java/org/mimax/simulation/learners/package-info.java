/** The algorithms behind the learners. */
@NullMarked
package org.mimax.simulation.learners;

import org.jspecify.annotations.NullMarked;
