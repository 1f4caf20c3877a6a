/** Options that several commands share, and the converters of their values. */
@NullMarked
package org.mimax.cli.options;

import org.jspecify.annotations.NullMarked;
