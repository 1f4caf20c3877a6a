/** The replica-symmetric theory of students that are not matched. The manual's page on losses has the equations. */
@NullMarked
package org.mimax.theory.student;

import org.jspecify.annotations.NullMarked;
