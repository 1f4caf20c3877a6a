package org.mimax.fit;

/** The shape of the boundaries between the classes within a view. */
public enum Boundary {
    /** Each view's classifier is linear in its columns. */
    LINEAR,
    /** Each is linear in a row's similarity to some landmarks. Those are rows of the data, which the model then holds. */
    CURVED,
    /** Both are fitted, and the curved one is kept if held-out rows show it to be clearly better. */
    BEST
}
