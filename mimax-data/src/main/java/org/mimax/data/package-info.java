/** Numeric tables: products, decompositions, wild cells, repeated records and a test of independence. Not exported to other programs. */
@NullMarked
package org.mimax.data;

import org.jspecify.annotations.NullMarked;
