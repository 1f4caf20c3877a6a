package org.mimax.plot;

/** Where a figure's legend goes. */
public enum Legend {
    /** Beside the axes; the default for a wide figure. */
    RIGHT,
    /** Under the axes. */
    BELOW,
    /** Inside the axes. A narrow figure takes the emptiest corner by default. */
    TOP_LEFT,
    /** Inside the axes. */
    TOP_RIGHT,
    /** Inside the axes. */
    BOTTOM_LEFT,
    /** Inside the axes. */
    BOTTOM_RIGHT,
    /** There is none. */
    NONE
}
