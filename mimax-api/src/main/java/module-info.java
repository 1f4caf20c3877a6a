/** Architectures, scaling regimes, learning curves and the results that they return. */
@SuppressWarnings("module") // the modules named below are built after this one
module org.mimax.api {
    requires static org.jspecify;

    exports org.mimax.api;
    exports org.mimax.api.internal to
            org.mimax.numerics,
            org.mimax.data,
            org.mimax.theory,
            org.mimax.fit,
            org.mimax.plot,
            org.mimax.simulation,
            org.mimax.cli;
}
