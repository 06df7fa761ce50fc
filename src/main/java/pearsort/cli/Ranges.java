package pearsort.cli;

import pearsort.support.InputException;

/** Refuses an option's value that is out of range. */
final class Ranges {
    private Ranges() {}

    static <N extends Number & Comparable<N>> N check(String option, N value, N least, N most) {
        if (value.compareTo(least) < 0 || value.compareTo(most) > 0) {
            throw new InputException(
                    option + ": " + value + " is out of range; give a value from " + least + " to " + most + ".");
        }
        return value;
    }
}
