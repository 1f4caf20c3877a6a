/** The matrices and decompositions that only a fit needs. */
@NullMarked
package org.mimax.fit.linear;

import org.jspecify.annotations.NullMarked;
