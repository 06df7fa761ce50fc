package pearsort.journal;

import com.fasterxml.jackson.core.type.TypeReference;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;
import pearsort.measure.Defect;
import pearsort.measure.Measures;

/** Stores and finds fruit. */
public final class FruitTable {
    /** One search looks at no more rows than this, so that it is quick however rare its fruit are. */
    private static final long MOST_SEARCHED = 100_000;

    private static final TypeReference<List<Defect>> DEFECTS = new TypeReference<>() {};
    private static final TypeReference<Map<String, Double>> STAGES = new TypeReference<>() {};
    private static final String SELECT = "SELECT fruit.*, hash FROM fruit CROSS JOIN models ON models.id = model ";
    private static final String INSERT = "INSERT OR REPLACE INTO fruit VALUES (" + "?, ".repeat(15)
            + "(SELECT id FROM models WHERE hash = ?)" + ", ?".repeat(12) + ")";

    /** Null lets all pass. {@code why} is a part of the verdict's sentence, such as "scab". */
    public record Filter(
            @Nullable Long lot,
            @Nullable Long lane,
            @Nullable String grade,
            @Nullable Long outlet,
            @Nullable Reason reason,
            @Nullable String why,
            @Nullable Outcome outcome,
            boolean correctedOnly) {
        public static final Filter NONE = new Filter(null, null, null, null, null, null, null, false);
    }

    /** @param next the {@code before} with which the search goes on; null at its end */
    public record Page(List<FruitRecord> fruit, @Nullable Long next) {}

    private final Database journal;

    FruitTable(Database journal) {
        this.journal = journal;
    }

    static void store(Sql sql, Collection<FruitRecord> records) {
        records.stream()
                .map(FruitRecord::modelHash)
                .distinct()
                .forEach(hash -> sql.update("INSERT OR IGNORE INTO models (hash) VALUES (?)", hash));
        records.forEach(fruit -> insert(sql, fruit));
        records.stream()
                .collect(Collectors.groupingBy(FruitRecord::lot, Collectors.summarizingLong(FruitRecord::id)))
                .forEach((lot, ids) -> sql.update("""
                        UPDATE lots SET first_fruit = min(?1, ifnull(first_fruit, ?1)), last_fruit = max(?2, ifnull(last_fruit, ?2))
                        WHERE id = ?3
                        """, ids.getMin(), ids.getMax(), lot));
    }

    private static void insert(Sql sql, FruitRecord fruit) {
        Verdict verdict = fruit.verdict();
        Measures measures = fruit.measures();
        List<@Nullable Object> values = new ArrayList<>(Arrays.<@Nullable Object>asList(
                fruit.id(),
                fruit.at(),
                fruit.lot(),
                fruit.lane(),
                fruit.carrier(),
                fruit.outcome(),
                verdict.grade(),
                verdict.outlet(),
                verdict.reason().code(),
                verdict.doNotPack(),
                verdict.turnDeg(),
                fruit.word(),
                fruit.echo(),
                fruit.isCutShort(),
                fruit.programVersion(),
                fruit.modelHash()));
        values.addAll(
                measures == null
                        ? Collections.nCopies(11, null)
                        : Arrays.<@Nullable Object>asList(
                                measures.form().diameterMm(),
                                measures.form().lengthMm(),
                                measures.form().weightG(),
                                measures.form().bendPercent(),
                                measures.colour().hueDeg(),
                                measures.colour().blushPercent(),
                                measures.stem(),
                                measures.stemAngleDeg(),
                                measures.skinSeen(),
                                Json.write(measures.defects()),
                                Json.write(measures.stages())));
        values.add(verdict.why());
        sql.update(INSERT, values.toArray());
    }

    private static FruitRecord read(Row row) {
        return new FruitRecord(
                row.whole("id"),
                row.time("at"),
                row.whole("lot"),
                row.small("lane"),
                row.whole("carrier"),
                row.word("outcome", Outcome.class),
                new Verdict(
                        row.text("grade"),
                        row.small("outlet"),
                        Reason.ofCode(row.small("reason")).orElseThrow(),
                        row.flag("do_not_pack"),
                        row.realOrNull("turn_deg"),
                        row.text("why")),
                row.whole("word"),
                row.wholeOrNull("echo"),
                row.flag("is_cut_short"),
                row.whole("program"),
                row.text("hash"),
                row.textOrNull("stem") == null ? null : measures(row));
    }

    private static Measures measures(Row row) {
        return new Measures(
                new Measures.Form(
                        row.real("diameter_mm"), row.real("length_mm"), row.real("weight_g"), row.real("bend_percent")),
                new Measures.Colour(row.real("hue_deg"), row.real("blush_percent")),
                row.word("stem", Measures.Stem.class),
                row.realOrNull("stem_angle_deg"),
                row.json("defects", DEFECTS),
                row.real("skin_seen"),
                row.json("stages", STAGES));
    }

    /** Newest first. */
    private static List<FruitRecord> latest(Sql sql, String condition, long most) {
        return sql.list(
                SELECT + "WHERE fruit.id > (SELECT max(id) FROM fruit) - ? AND " + condition
                        + " ORDER BY fruit.id DESC LIMIT ?",
                FruitTable::read,
                MOST_SEARCHED,
                most);
    }

    static List<FruitRecord> leftInFlight(Sql sql) {
        return latest(sql, "outcome = 'in_flight'", MOST_SEARCHED);
    }

    List<FruitRecord> lastMeasured(int count) {
        return journal.read(sql -> latest(sql, "stem IS NOT NULL", count));
    }

    public Optional<FruitRecord> find(long id) {
        return journal.read(sql -> sql.first(SELECT + "WHERE fruit.id = ?", FruitTable::read, id));
    }

    /** Newest first, from below the id {@code before}. */
    public Page search(Filter filter, long before, int most) {
        return journal.read(sql -> {
            Long lot = filter.lot();
            long first = lot == null
                    ? sql.number("SELECT min(id) FROM fruit")
                    : sql.number("SELECT first_fruit FROM lots WHERE id = ?", lot);
            long last = Math.min(
                    before - 1,
                    lot == null
                            ? sql.number("SELECT max(id) FROM fruit")
                            : sql.number("SELECT last_fruit FROM lots WHERE id = ?", lot));
            long from = filter.correctedOnly() ? first : Math.max(first, last - MOST_SEARCHED + 1);
            List<FruitRecord> found = sql.list(
                    SELECT + """
                    WHERE fruit.id BETWEEN ?1 AND ?2 AND (?3 IS NULL OR lot = ?3) AND (?4 IS NULL OR lane = ?4)
                      AND (?5 IS NULL OR grade = ?5) AND (?6 IS NULL OR (ifnull(echo, word) >> 12) & 31 = ?6)
                      AND (?7 IS NULL OR reason = ?7) AND (?8 IS NULL OR outcome = ?8) AND (?10 IS NULL OR instr(why, ?10))
                    """ + (filter.correctedOnly() ? "AND fruit.id IN (SELECT fruit FROM corrections)" : "")
                            + " ORDER BY fruit.id DESC LIMIT ?9",
                    FruitTable::read,
                    from,
                    last,
                    lot,
                    filter.lane(),
                    filter.grade(),
                    filter.outlet(),
                    filter.reason() == null ? null : filter.reason().code(),
                    filter.outcome(),
                    most,
                    filter.why());
            long reached = found.size() == most ? found.get(most - 1).id() : from;
            return new Page(found, reached > first ? reached : null);
        });
    }

    /** Drops a few of the oldest fruit, if their lot was closed before then. Its counts and report stay. */
    static void prune(Sql sql, Instant closedBefore) {
        sql.update("""
                DELETE FROM fruit WHERE id < (SELECT min(id) FROM fruit) + 2000
                  AND lot IN (SELECT id FROM lots WHERE ended_at < ? AND id IN (SELECT lot FROM reports))
                """, closedBefore);
    }
}
