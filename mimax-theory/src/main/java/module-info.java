/** Learning curves of mutual information maximisation. Start at {@link org.mimax.theory.Mimax}. */
@SuppressWarnings("module") // the simulation is built after this module
module org.mimax.theory {
    requires static org.jspecify;
    requires transitive org.mimax.api;
    requires org.mimax.numerics;

    exports org.mimax.theory;
    exports org.mimax.theory.network to
            org.mimax.simulation;
}
