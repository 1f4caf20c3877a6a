/** Applies a model to files, a row at a time. */
@NullMarked
package org.mimax.fit.predict;

import org.jspecify.annotations.NullMarked;
