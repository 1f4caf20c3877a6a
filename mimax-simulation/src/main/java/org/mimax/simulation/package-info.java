/** Finite networks that learn from pairs of views, with no labels. */
@NullMarked
package org.mimax.simulation;

import org.jspecify.annotations.NullMarked;
