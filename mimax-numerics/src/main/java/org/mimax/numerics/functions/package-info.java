/** Quadrature and interpolation for the other modules of mimax. It is not exported to other programs. */
@NullMarked
package org.mimax.numerics.functions;

import org.jspecify.annotations.NullMarked;
