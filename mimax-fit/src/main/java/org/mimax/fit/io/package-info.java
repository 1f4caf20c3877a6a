/** Reads files as typed tables. Nothing outside this package sees a line of text. */
@NullMarked
package org.mimax.fit.io;

import org.jspecify.annotations.NullMarked;
