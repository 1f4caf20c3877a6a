/** The Gaussian integrals of unequal classes, and of more than two. It is not exported to other programs. */
@NullMarked
package org.mimax.numerics.classes;

import org.jspecify.annotations.NullMarked;
