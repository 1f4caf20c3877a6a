package org.mimax.plot;

/** Where a figure's legend goes. By default it takes a place where it covers nothing. */
public enum Legend {
    /** Beside the axes; the default for a wide figure. */
    RIGHT,
    /** Under the axes. */
    BELOW,
    /** Inside the axes. */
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
