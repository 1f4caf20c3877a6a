/** What α means, and the weight of each entropy. Uses the networks and the tasks. */
@NullMarked
package org.mimax.theory.regime;

import org.jspecify.annotations.NullMarked;
