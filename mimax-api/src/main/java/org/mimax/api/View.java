package org.mimax.api;

/** Which of the networks, and so which view of each pair. */
public enum View {
    /** The network with index 1 in the paper. */
    FIRST,
    /** The network with index 2 in the paper. */
    SECOND
}
