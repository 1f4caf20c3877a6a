/** Every local maximum of the potentials at every α, and the routes through them. */
@NullMarked
package org.mimax.theory.landscape;

import org.jspecify.annotations.NullMarked;
