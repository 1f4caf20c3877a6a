/** Where a command's tables and remarks go. */
@NullMarked
package org.mimax.cli.output;

import org.jspecify.annotations.NullMarked;
