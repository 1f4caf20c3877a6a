/** Numeric tables, for the other modules of mimax alone. */
@SuppressWarnings({"module", "requires-automatic"}) // the modules named below are built after this one
module org.mimax.data {
    requires static org.jspecify;
    requires arpack.combined.all;
    requires dev.ludovic.netlib.blas;
    requires dev.ludovic.netlib.lapack;
    requires java.logging;
    requires org.mimax.api;

    exports org.mimax.data to
            org.mimax.fit,
            org.mimax.simulation;
}
