/** The gain of networks whose output is not the sign of a Gaussian field. It is not exported to other programs. */
@NullMarked
package org.mimax.numerics.profiles;

import org.jspecify.annotations.NullMarked;
