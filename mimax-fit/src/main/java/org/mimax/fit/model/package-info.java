/** The classifiers, their JSON file, and their predictions. */
@NullMarked
package org.mimax.fit.model;

import org.jspecify.annotations.NullMarked;
