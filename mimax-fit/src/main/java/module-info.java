/** Finds the classes that paired tables share. Start at {@link org.mimax.fit.Fitting}. */
@SuppressWarnings("module") // the command is built after this module
module org.mimax.fit {
    requires static org.jspecify;
    requires transitive org.mimax.api;
    requires com.google.gson;
    requires org.apache.commons.csv;
    requires org.apache.commons.io;
    requires org.dhatim.fastexcel.reader;
    requires org.mimax.data;

    exports org.mimax.fit;
    exports org.mimax.fit.input to
            org.mimax.cli;

    opens org.mimax.fit.features to
            com.google.gson;
    opens org.mimax.fit.store to
            com.google.gson;
}
