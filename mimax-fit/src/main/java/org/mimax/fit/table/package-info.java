/** Typed tables, how they are joined, and the features that a fit takes from them. */
@NullMarked
package org.mimax.fit.table;

import org.jspecify.annotations.NullMarked;
