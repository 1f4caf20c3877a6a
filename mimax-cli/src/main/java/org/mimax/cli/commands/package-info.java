/** A class for each command, and for what it prints. */
@NullMarked
package org.mimax.cli.commands;

import org.jspecify.annotations.NullMarked;
