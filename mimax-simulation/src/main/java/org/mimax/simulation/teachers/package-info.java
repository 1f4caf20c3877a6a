/** Random teachers: their kind, their pairs, and the error of a student. */
@NullMarked
package org.mimax.simulation.teachers;

import org.jspecify.annotations.NullMarked;
