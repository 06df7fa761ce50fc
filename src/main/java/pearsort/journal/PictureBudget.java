package pearsort.journal;

import java.util.Comparator;
import java.util.stream.Stream;

/** Decides whose pictures make way when the store is full. */
final class PictureBudget {
    /** A preview shows pictures of the last thousand fruit. */
    private static final int FRUIT_FOR_PREVIEW = 1000;

    private static final String FIRST_TO_GO =
            "SELECT fruit FROM shelved WHERE shelf = ? ORDER BY lot, topic, rank LIMIT 1";

    private PictureBudget() {}

    /** Says whether samples had to go. */
    static boolean trim(Sql sql, long budgetBytes) {
        long budgetPages = budgetBytes / sql.number("PRAGMA page_size");
        boolean hasDroppedSamples = false;
        while (sql.number("PRAGMA page_count") - sql.number("PRAGMA freelist_count") > budgetPages) {
            Shelf shelf = nextToGive(sql);
            if (sql.update("DELETE FROM shelved WHERE fruit = (" + FIRST_TO_GO + ")", shelf) == 0) {
                break;
            }
            hasDroppedSamples |= shelf == Shelf.SAMPLE;
        }
        // Hands back what a lowered budget has freed.
        long spare = Math.min(sql.number("PRAGMA freelist_count"), sql.number("PRAGMA page_count") - budgetPages);
        if (spare > 1000) {
            sql.script("PRAGMA incremental_vacuum(" + Math.min(spare, 10_000) + ")");
        }
        return hasDroppedSamples;
    }

    /** Ordinary fruit while there are old ones, and after that the fullest shelf. Corrected fruit never go. */
    private static Shelf nextToGive(Sql sql) {
        long oldest = sql.number(FIRST_TO_GO, Shelf.ORDINARY);
        if (oldest != 0 && oldest <= sql.number("SELECT max(fruit) FROM shelved") - FRUIT_FOR_PREVIEW) {
            return Shelf.ORDINARY;
        }
        return Stream.of(Shelf.ORDINARY, Shelf.UNSURE, Shelf.SAMPLE)
                .max(Comparator.comparingLong(
                        shelf -> sql.number("SELECT count(*) FROM shelved WHERE shelf = ?", shelf)))
                .orElseThrow();
    }
}
