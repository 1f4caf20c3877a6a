package org.mimax.fit.table;

import java.util.function.Consumer;

/** Open fields that are only ever changed in a fresh, shallow copy. T is the class itself. */
public abstract class CopyOnChange<T extends CopyOnChange<T>> implements Cloneable {
    protected CopyOnChange() {}

    @SuppressWarnings("unchecked") // a clone has its original's class
    public final T with(Consumer<T> change) {
        try {
            T copy = (T) clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
