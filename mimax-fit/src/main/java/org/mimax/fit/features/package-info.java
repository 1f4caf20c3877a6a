/** From a view's cells to its class probabilities, in a fit and in a stored model. */
@NullMarked
package org.mimax.fit.features;

import org.jspecify.annotations.NullMarked;
