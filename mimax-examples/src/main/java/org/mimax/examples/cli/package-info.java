/** The {@code mimax} command. */
@NullMarked
package org.mimax.examples.cli;

import org.jspecify.annotations.NullMarked;
