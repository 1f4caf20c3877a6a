/** Tests whether views are independent, and judges fits on rows that they have not seen. */
@NullMarked
package org.mimax.fit.validation;

import org.jspecify.annotations.NullMarked;
