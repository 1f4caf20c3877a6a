package org.mimax.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The kind of state that a network is in. Not an enum, so that an architecture can bring phases of its own. */
public final class Phase {
    /** Nothing is learnt: the error is that of guessing. */
    public static final Phase UNINFORMED = named("uninformed");

    /** A network with a single branch, such as a perceptron, is learning. */
    public static final Phase INFORMED = named("informed");

    /** A committee is learning, but its units are all alike: q = 0. */
    public static final Phase SYMMETRIC = named("symmetric");

    /** A large committee has learnt all that it can with units that are alike: q = 0, p = 1. */
    public static final Phase PLATEAU = named("plateau");

    /** Each unit of a committee has found its own counterpart in the teacher: q &gt; 0. */
    public static final Phase SPECIALISED = named("specialised");

    /** A perceptron with discrete weights has found every one of them: the error is exactly 0. */
    public static final Phase PERFECT = named("perfect");

    /** The symmetric solution of this student is unstable, so the theory states no error. */
    public static final Phase BROKEN_SYMMETRY = named("broken symmetry");

    /** The view supplies true labels. */
    public static final Phase KNOWN = named("known");

    private final String name;

    private Phase(String name) {
        this.name = name;
    }

    /**
     * A phase of one's own. Phases of the same name are equal.
     *
     * @param name a word or two
     * @return the phase
     */
    public static Phase named(String name) {
        return new Phase(Objects.requireNonNull(name, "name"));
    }

    /** {@return the name, as tables and figures show it} */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Phase that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
