/** Learning curves of mutual information maximisation. Start at {@link org.mimax.theory.Mimax}. */
module org.mimax.theory {
    requires static org.jspecify;
    requires transitive org.mimax.api;
    requires org.mimax.numerics;

    exports org.mimax.theory;
}
