/** The plan of an experiment, and the file that keeps its trials. */
@NullMarked
package org.mimax.simulation.experiments;

import org.jspecify.annotations.NullMarked;
