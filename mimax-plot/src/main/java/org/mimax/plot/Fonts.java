package org.mimax.plot;

import java.awt.Font;
import java.util.Locale;

/** The system's sans-serif font, and what it can show. */
final class Fonts {
    private Fonts() {}

    /** The font at size 1, once it is known to load. */
    static Font plain() {
        try {
            Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 1);
            // Java looks for the fonts at their first use. What it throws depends on its version and the system.
            var unused = font.getNumGlyphs();
            return font;
        } catch (InternalError | LinkageError | RuntimeException e) {
            throw new IllegalStateException(
                    "a figure needs fonts, but Java can load none; install fontconfig and a font such as DejaVu Sans,"
                            + " as with 'apt-get install fontconfig fonts-dejavu-core'",
                    e);
        }
    }

    static boolean canShow(String text) {
        return plain().canDisplayUpTo(text) < 0;
    }

    /** Refuses a text in which Java would draw a box for a character. */
    static String checked(String text) {
        int missing = plain().canDisplayUpTo(text);
        if (missing >= 0) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "no installed font has the character U+%04X of '%s'; install one that has, such as Noto Sans"
                            + " for its script, or change the text",
                    text.codePointAt(missing),
                    text));
        }
        return text;
    }
}
