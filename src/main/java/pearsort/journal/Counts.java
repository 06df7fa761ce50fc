package pearsort.journal;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import pearsort.grade.Reason;
import pearsort.measure.Measures;
import pearsort.plc.CommandWord;

/** Carriers counted by all that a report tells apart. */
final class Counts {
    static final int SIZE_BAND_MM = 5;

    /**
     * @param grade and {@code sizeMm}, the lower edge of its band, only for graded fruit
     * @param outlet 0 if no echo told it
     */
    record Kind(
            long lot,
            int lane,
            Outcome outcome,
            String grade,
            String cause,
            int sizeMm,
            int outlet,
            boolean isPacked,
            long program,
            String modelHash) {}

    record Sum(long carriers, double grams) {
        static final Sum NONE = new Sum(0, 0);

        Sum plus(Sum other) {
            return new Sum(carriers + other.carriers, grams + other.grams);
        }
    }

    private final Map<Kind, Sum> sums = new HashMap<>();

    /** A fruit whose outcome is known, in the lot that it is to count for. */
    void add(long lot, FruitRecord fruit) {
        Measures measures = fruit.measures();
        boolean isGraded = fruit.outcome() == Outcome.GRADED;
        Kind kind = new Kind(
                lot,
                fruit.lane(),
                fruit.outcome(),
                isGraded ? fruit.verdict().grade() : "",
                cause(fruit),
                isGraded && measures != null
                        ? SIZE_BAND_MM * (int) (measures.form().diameterMm() / SIZE_BAND_MM)
                        : 0,
                fruit.echo() == null ? 0 : CommandWord.decode(fruit.echo()).outlet(),
                isGraded && !fruit.verdict().doNotPack(),
                fruit.programVersion(),
                fruit.modelHash());
        double grams = measures != null && Double.isFinite(measures.form().weightG())
                ? measures.form().weightG()
                : 0;
        sums.merge(kind, new Sum(1, grams), Sum::plus);
    }

    void addUnsorted(long lot, int lane, long carriers) {
        sums.merge(
                new Kind(lot, lane, Outcome.OUTAGE, "", "line not sorting", 0, 0, false, 0, ""),
                new Sum(carriers, 0),
                Sum::plus);
    }

    void addAll(Counts others) {
        others.sums.forEach((kind, sum) -> sums.merge(kind, sum, Sum::plus));
    }

    private static String cause(FruitRecord fruit) {
        return switch (fruit.outcome()) {
            case GRADED -> fruit.verdict().cause();
            case FALLBACK ->
                fruit.verdict().reason() == Reason.SEVERAL_FRUIT ? "more than one fruit" : "not seen well enough";
            case OUTAGE ->
                Objects.equals(fruit.echo(), fruit.word()) ? "fault, or too few pictures" : "word not taken by the PLC";
            default -> "";
        };
    }

    boolean isEmpty() {
        return sums.isEmpty();
    }

    /** Adds these to what is stored. */
    void store(Sql sql) {
        sums.forEach((kind, sum) -> sql.update(
                """
                INSERT INTO counts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT DO UPDATE SET carriers = carriers + excluded.carriers, grams = grams + excluded.grams
                """,
                kind.lot(),
                kind.lane(),
                kind.outcome(),
                kind.grade(),
                kind.cause(),
                kind.sizeMm(),
                kind.outlet(),
                kind.isPacked(),
                kind.program(),
                kind.modelHash(),
                sum.carriers(),
                sum.grams()));
    }

    static Counts of(Sql sql, long lot) {
        Counts counts = new Counts();
        sql.list(
                        "SELECT * FROM counts WHERE lot = ?",
                        row -> Map.entry(
                                new Kind(
                                        lot,
                                        row.small("lane"),
                                        row.word("outcome", Outcome.class),
                                        row.text("grade"),
                                        row.text("cause"),
                                        row.small("size_mm"),
                                        row.small("outlet"),
                                        row.flag("is_packed"),
                                        row.whole("program"),
                                        row.text("model_hash")),
                                new Sum(row.whole("carriers"), row.real("grams"))),
                        lot)
                .forEach(entry -> counts.sums.put(entry.getKey(), entry.getValue()));
        return counts;
    }

    Counts where(Predicate<Kind> wanted) {
        return by(wanted::test).getOrDefault(true, new Counts());
    }

    /** In the order of the keys. */
    <K extends Comparable<K>> NavigableMap<K, Counts> by(Function<Kind, K> key) {
        NavigableMap<K, Counts> groups = new TreeMap<>();
        sums.forEach((kind, sum) -> groups.computeIfAbsent(key.apply(kind), unused -> new Counts())
                .sums
                .put(kind, sum));
        return groups;
    }

    Sum total() {
        return sums.values().stream().reduce(Sum.NONE, Sum::plus);
    }
}
