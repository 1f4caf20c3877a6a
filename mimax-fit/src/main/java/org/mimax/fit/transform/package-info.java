/** The steps from a view's features to what its classifier sees, in a fit and in a stored model. */
@NullMarked
package org.mimax.fit.transform;

import org.jspecify.annotations.NullMarked;
