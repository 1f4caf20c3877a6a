/** The potential on one branch of each network. Uses the networks and the tasks. */
@NullMarked
package org.mimax.theory.potential;

import org.jspecify.annotations.NullMarked;
