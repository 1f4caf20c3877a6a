package org.mimax.fit.files;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** What a user has said of how files are written. All that is left open is read off each file. */
public record Dialect(
        Charset encoding, Optional<Character> delimiter, Optional<Character> decimalMark, Optional<Boolean> header) {
    public static final Dialect OPEN =
            new Dialect(StandardCharsets.UTF_8, Optional.empty(), Optional.empty(), Optional.empty());
}
