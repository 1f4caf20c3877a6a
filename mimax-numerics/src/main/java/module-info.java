/** The Gaussian integrals of the theory, and its saddle-point solver, for the other modules of mimax alone. */
@SuppressWarnings({"module", "requires-automatic"}) // the modules named below are built after this one
module org.mimax.numerics {
    requires static org.jspecify;
    requires hipparchus.core;
    requires hipparchus.ode;
    requires hipparchus.optim;
    requires org.apache.commons.numbers.gamma;
    requires org.mimax.api;

    exports org.mimax.numerics to
            org.mimax.theory,
            org.mimax.simulation;
    exports org.mimax.numerics.classes to
            org.mimax.theory,
            org.mimax.simulation;
    exports org.mimax.numerics.committee to
            org.mimax.theory,
            org.mimax.simulation;
    exports org.mimax.numerics.profiles to
            org.mimax.theory,
            org.mimax.simulation;
    exports org.mimax.numerics.functions to
            org.mimax.theory,
            org.mimax.simulation;
}
