/** Learning curves of mutual information maximisation for perceptrons and committee machines. */
@NullMarked
package org.mimax.theory;

import org.jspecify.annotations.NullMarked;
