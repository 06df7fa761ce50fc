package pearsort.journal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A lot's pack-out. Its carriers are the graded fruit and the {@code others}, each once.
 *
 * @param isFinal whether the lot has ended and its last fruit has passed the latch; the report never changes again
 * @param packed the graded fruit that went to a pack outlet
 * @param gradeSizes each grade's fruit by size
 * @param reasons why fruit missed the next better grade, or were culled
 * @param outlets the loaded carriers whose echo was read, graded or not
 * @param others the carriers that stand outside the percentages
 */
public record Report(
        int format,
        Lot lot,
        boolean isFinal,
        long carriers,
        Share graded,
        Share packed,
        List<Share> grades,
        List<Share> sizes,
        List<Share> gradeSizes,
        List<Share> reasons,
        List<Share> lanes,
        List<Share> outlets,
        List<Share> others,
        List<String> programs,
        List<String> models) {

    static final int FORMAT = 1;

    /**
     * One line of a table.
     *
     * @param key what it counts, for programs
     * @param grade the grade's title, in a table that is split by grade; else empty
     * @param percent of the graded fruit, and {@code percentKg} of their weight; null outside the percentages
     */
    public record Share(
            String key,
            String grade,
            String title,
            long fruit,
            double kg,
            @Nullable Double percent,
            @Nullable Double percentKg) {
        public String fullTitle() {
            return grade.isEmpty() ? title : grade + ": " + title;
        }
    }
}
