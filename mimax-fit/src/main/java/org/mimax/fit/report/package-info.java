/** A fit in words and pictures. */
@NullMarked
package org.mimax.fit.report;

import org.jspecify.annotations.NullMarked;
