/** The first name of the {@code mimax} command, which now lives in {@code org.mimax.cli}. */
@NullMarked
package org.mimax.examples.cli;

import org.jspecify.annotations.NullMarked;
