package org.mimax.fit.table;

import java.util.function.BiFunction;

/** A refusal of the user's input. Its {@link Message} lets the command and Python name options in their own words. */
public final class InputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient Message message;

    public InputException(String text) {
        this(Message.of(text));
    }

    private InputException(Message message) {
        super(message.worded(Message::inJava));
        this.message = message;
    }

    public InputException hint(String words, String option, Object value) {
        return new InputException(message.hint(words, option, value));
    }

    public String worded(BiFunction<String, Object, String> wording) {
        return message.worded(wording);
    }
}
