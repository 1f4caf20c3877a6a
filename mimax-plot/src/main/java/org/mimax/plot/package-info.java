/** Learning curves and phase diagrams as PNG and PDF figures. */
@NullMarked
package org.mimax.plot;

import org.jspecify.annotations.NullMarked;
