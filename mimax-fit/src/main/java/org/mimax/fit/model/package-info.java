/** The stored model, and prediction from it. */
@NullMarked
package org.mimax.fit.model;

import org.jspecify.annotations.NullMarked;
