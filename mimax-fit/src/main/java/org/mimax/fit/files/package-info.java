/** CSV as people save it, and the columns that a fit can use. */
@NullMarked
package org.mimax.fit.files;

import org.jspecify.annotations.NullMarked;
