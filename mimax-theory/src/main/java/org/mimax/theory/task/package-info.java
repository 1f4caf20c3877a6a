/** What the two views share: the gain g, and the error of an overlap. */
@NullMarked
package org.mimax.theory.task;

import org.jspecify.annotations.NullMarked;
