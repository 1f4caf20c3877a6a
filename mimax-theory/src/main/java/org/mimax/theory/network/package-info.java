/** Which overlaps a network can reach, and at what entropy. */
@NullMarked
package org.mimax.theory.network;

import org.jspecify.annotations.NullMarked;
