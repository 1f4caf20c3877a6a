/** The Gaussian integrals of a committee of few units. It is not exported to other programs. */
@NullMarked
package org.mimax.numerics.committee;

import org.jspecify.annotations.NullMarked;
