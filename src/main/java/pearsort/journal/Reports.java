package pearsort.journal;

import com.fasterxml.jackson.core.type.TypeReference;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lists lots and gives their reports: frozen for a closed lot, and as it stands for any other. */
public final class Reports {
    private static final TypeReference<Report> REPORT = new TypeReference<>() {};
    /** The gap between two named lots is worth showing only if fruit came in it. */
    private static final String WORTH_SHOWING = "(name != '' OR first_fruit IS NOT NULL OR ended_at IS NULL)";

    public record Summary(
            Lot lot,
            boolean isFinal,
            long fruit,
            double kg,
            @Nullable Double packedPercent) {}

    private final Database journal;

    Reports(Database journal) {
        this.journal = journal;
    }

    static void freeze(Sql sql, long id) {
        Lot lot = Lot.find(sql, id).orElseThrow();
        sql.update(
                "INSERT OR IGNORE INTO reports VALUES (?, ?)",
                id,
                Json.write(new ReportMaker(sql, id).report(lot, true)));
    }

    private static Report of(Sql sql, Lot lot) {
        return sql.first("SELECT report FROM reports WHERE lot = ?", row -> row.json("report", REPORT), lot.id())
                .orElseGet(() -> new ReportMaker(sql, lot.id()).report(lot, false));
    }

    public Optional<Report> of(long id) {
        return journal.read(sql -> Lot.find(sql, id).map(lot -> of(sql, lot)));
    }

    /** Newest first: the lots below the id {@code before} whose name or grower holds the text. */
    public List<Summary> list(String text, long before, int most) {
        String wanted = Names.optional("The search", text).toLowerCase(Locale.ROOT);
        // Matched here, since SQLite knows the case of ASCII letters only.
        return journal.read(sql -> sql
                .list(
                        "SELECT * FROM lots WHERE id < ? AND " + WORTH_SHOWING + " ORDER BY id DESC LIMIT ?",
                        Lot::read,
                        before,
                        wanted.isEmpty() ? most : -1)
                .stream()
                .filter(lot -> (lot.name() + "\n" + lot.grower())
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
                .limit(most)
                .map(lot -> summary(sql, lot))
                .toList());
    }

    /** SQLite picks three figures out of a frozen report much sooner than all of it can be read. */
    private static Summary summary(Sql sql, Lot lot) {
        return sql.first(
                        """
                        SELECT report ->> '$.graded.fruit' AS fruit, report ->> '$.graded.kg' AS kg, report ->> '$.packed.percent' AS packed
                        FROM reports WHERE lot = ?
                        """,
                        row -> new Summary(lot, true, row.whole("fruit"), row.real("kg"), row.realOrNull("packed")),
                        lot.id())
                .orElseGet(() -> {
                    Report soFar = of(sql, lot);
                    return new Summary(
                            lot,
                            false,
                            soFar.graded().fruit(),
                            soFar.graded().kg(),
                            soFar.packed().percent());
                });
    }

    /** The oldest final report that no broker has taken yet. */
    public Optional<Report> nextUnpublished() {
        return journal.read(sql -> sql.first(
                "SELECT report FROM lots JOIN reports ON lot = id WHERE NOT is_published AND " + WORTH_SHOWING
                        + " ORDER BY id LIMIT 1",
                row -> row.json("report", REPORT)));
    }

    public void markPublished(long lot) {
        journal.change(sql -> sql.update("UPDATE lots SET is_published = 1 WHERE id = ?", lot));
    }
}
