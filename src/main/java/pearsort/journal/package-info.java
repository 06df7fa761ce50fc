/**
 * The packhouse's records: fruit, lots, reports, pictures, alarms, programs and models. The line only hands things
 * over in memory; threads of this package do the writing, so a slow or full disk never holds up a word.
 */
@NullMarked
package pearsort.journal;

import org.jspecify.annotations.NullMarked;
