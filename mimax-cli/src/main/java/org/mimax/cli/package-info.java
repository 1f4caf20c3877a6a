/** The {@code mimax} command. Its commands and options are stable; of its classes, only {@link org.mimax.cli.Main} is. */
@NullMarked
package org.mimax.cli;

import org.jspecify.annotations.NullMarked;
