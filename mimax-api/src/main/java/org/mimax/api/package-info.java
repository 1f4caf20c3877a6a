/** Architectures, scaling regimes, learning curves and the results that they return. */
@NullMarked
package org.mimax.api;

import org.jspecify.annotations.NullMarked;
