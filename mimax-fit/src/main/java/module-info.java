/** Finds the classes that paired tables share. Start at {@link org.mimax.fit.Fitting}. */
module org.mimax.fit {
    requires static org.jspecify;
    requires transitive org.mimax.api;
    requires com.google.gson;
    requires org.apache.commons.csv;
    requires org.apache.commons.io;
    requires org.mimax.data;

    exports org.mimax.fit;

    opens org.mimax.fit.model to
            com.google.gson;
}
