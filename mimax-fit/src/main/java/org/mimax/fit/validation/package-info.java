/** Tests a search on rows that it has not seen. */
@NullMarked
package org.mimax.fit.validation;

import org.jspecify.annotations.NullMarked;
