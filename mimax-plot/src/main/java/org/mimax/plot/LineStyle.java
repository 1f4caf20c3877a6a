package org.mimax.plot;

/** How a line is drawn. */
public enum LineStyle {
    /** Unbroken. */
    SOLID,
    /** Long dashes. */
    DASHED,
    /** Dots. */
    DOTTED,
    /** Dashes and dots in turn. */
    DASH_DOTTED
}
