package pearsort.journal;

import java.text.Normalizer;
import java.util.regex.Pattern;
import pearsort.support.InputException;

/** What people type into a field. It may hold any sign, and stays text wherever it goes. */
final class Names {
    private static final int MOST_IN_A_NAME = 80;
    private static final int MOST_IN_A_NOTE = 400;
    /** Controls, halves of characters, and the marks that reverse the text after them. */
    private static final Pattern UNSHOWABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{2028}-\\x{202e}\\x{2066}-\\x{2069}]");

    private Names() {}

    static String required(String field, String typed) {
        String name = optional(field, typed);
        if (name.isEmpty()) {
            throw new InputException(field + " is empty; type one.");
        }
        return name;
    }

    static String optional(String field, String typed) {
        return clean(field, typed, MOST_IN_A_NAME);
    }

    static String note(String typed) {
        return clean("The note", typed, MOST_IN_A_NOTE);
    }

    private static String clean(String field, String typed, int most) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFC).strip();
        if (text.length() > most) {
            throw new InputException(field + " is too long; use at most " + most + " characters.");
        }
        if (UNSHOWABLE.matcher(text).find()) {
            throw new InputException(field + " holds a line break or a control character; type it again.");
        }
        return text;
    }
}
