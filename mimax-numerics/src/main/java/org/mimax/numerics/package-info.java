/** The two-dimensional Gaussian integral of the theory, and its saddle-point solver. */
@NullMarked
package org.mimax.numerics;

import org.jspecify.annotations.NullMarked;
