/** The method: starts, leave-one-out co-training, and the choice among the results. It knows only numbers. */
@NullMarked
package org.mimax.fit.train;

import org.jspecify.annotations.NullMarked;
