/** Finds the classes that paired tables share. Start at {@link org.mimax.fit.Fitting}. */
@NullMarked
package org.mimax.fit;

import org.jspecify.annotations.NullMarked;
