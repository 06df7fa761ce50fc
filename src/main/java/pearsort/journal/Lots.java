package pearsort.journal;

import java.time.Instant;
import java.util.List;

/** Starts and ends lots while the belt runs. One is always open, so that every carrier is counted somewhere. */
public final class Lots {
    private final Database journal;
    private final Ledger ledger;
    private volatile Lot current;

    Lots(Database journal, Ledger ledger, Lot current) {
        this.journal = journal;
        this.ledger = ledger;
        this.current = current;
    }

    /** The lot that was open when the daemon last stopped goes on. */
    static Lot resume(Sql sql) {
        return sql.first("SELECT * FROM lots WHERE ended_at IS NULL", Lot::read)
                .orElseGet(() -> insert(sql, "", "", "", ""));
    }

    /** Ended, but with no frozen report yet. */
    static List<Long> unfrozen(Sql sql) {
        return sql.list(
                "SELECT id FROM lots WHERE ended_at IS NOT NULL AND id NOT IN (SELECT lot FROM reports)",
                row -> row.whole("id"));
    }

    private static Lot insert(Sql sql, String name, String grower, String note, String user) {
        Instant now = Instant.now();
        sql.update("UPDATE lots SET ended_at = ?, ended_by = ? WHERE ended_at IS NULL", now, user);
        return sql.first(
                        "INSERT INTO lots (name, grower, note, started_at, started_by) VALUES (?, ?, ?, ?, ?) RETURNING *",
                        Lot::read,
                        name,
                        grower,
                        note,
                        now,
                        user)
                .orElseThrow();
    }

    public Lot current() {
        return current;
    }

    /** Ends the open lot, and starts this one. */
    public synchronized Lot start(String name, String grower, String note, String user) {
        String cleanName = Names.required("The lot's name", name);
        String cleanGrower = Names.optional("The grower", grower);
        if (cleanName.equals(current.name()) && cleanGrower.equals(current.grower())) {
            throw new ConflictException("This lot is running already.");
        }
        return change(cleanName, cleanGrower, Names.note(note), user);
    }

    public synchronized Lot end(long lot, String user) {
        if (lot != current.id() || current.name().isEmpty()) {
            throw new ConflictException("This lot is not running; look at the list again.");
        }
        return change("", "", "", user);
    }

    private Lot change(String name, String grower, String note, String user) {
        current = journal.write(sql -> insert(sql, name, grower, note, user));
        ledger.startLot(current.id(), System.nanoTime());
        return current;
    }
}
