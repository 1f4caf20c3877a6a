/** Turns files into rows, types their columns and pairs the views, for a fit and for a prediction. */
@NullMarked
package org.mimax.fit.input;

import org.jspecify.annotations.NullMarked;
