/** Learning curves and phase diagrams, as users see them. Uses the landscape. */
@NullMarked
package org.mimax.theory.curve;

import org.jspecify.annotations.NullMarked;
