/** The data in memory. */
@NullMarked
package org.mimax.fit.table;

import org.jspecify.annotations.NullMarked;
