/** Plumbing that the modules of mimax share. It is not exported to other programs. */
@NullMarked
package org.mimax.api.internal;

import org.jspecify.annotations.NullMarked;
