/** Short programs to copy from, and the mimax command. */
@NullMarked
package org.mimax.examples;

import org.jspecify.annotations.NullMarked;
