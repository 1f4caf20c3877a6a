/** Numeric tables, for the other modules of mimax alone. */
@SuppressWarnings("module") // the modules named below are built after this one
module org.mimax.data {
    requires static org.jspecify;
    requires org.bytedeco.openblas;
    requires org.bytedeco.openblas.linux.arm64;
    requires org.bytedeco.openblas.linux.x86_64;
    requires org.bytedeco.openblas.macosx.arm64;
    requires org.bytedeco.openblas.macosx.x86_64;
    requires org.bytedeco.openblas.windows.x86_64;
    requires org.mimax.api;

    exports org.mimax.data to
            org.mimax.fit,
            org.mimax.simulation;
}
