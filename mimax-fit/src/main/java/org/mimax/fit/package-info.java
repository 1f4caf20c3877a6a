/** Finds the classes that paired tables share. Initialisation at {@link org.mimax.fit.Fitting}. */
@NullMarked
package org.mimax.fit;

import org.jspecify.annotations.NullMarked;
