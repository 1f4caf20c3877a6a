/** The model file and its formats. */
@NullMarked
package org.mimax.fit.store;

import org.jspecify.annotations.NullMarked;
