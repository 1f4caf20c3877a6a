/** Finite networks that learn from pairs of views. Start at {@link org.mimax.simulation.Learners}. */
module org.mimax.simulation {
    requires static org.jspecify;
    requires transitive org.mimax.theory;
    requires org.apache.commons.rng.api;
    requires org.apache.commons.rng.sampling;
    requires org.apache.commons.rng.simple;
    requires org.mimax.data;
    requires org.mimax.numerics;

    exports org.mimax.simulation;
}
