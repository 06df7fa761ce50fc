package pearsort.journal;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One alarm, from when it is raised until it has both cleared and been acknowledged.
 *
 * @param lane 0 if it concerns no single lane
 * @param times how often it has come before somebody acknowledged it
 */
public record AlarmRecord(
        long id,
        int lane,
        String code,
        Severity severity,
        String cause,
        String remedy,
        Instant raisedAt,
        int times,
        @Nullable Instant clearedAt,
        @Nullable Instant acknowledgedAt,
        @Nullable String acknowledgedBy) {

    public enum Severity {
        /** A lane does not sort. */
        FAULT,
        WARNING
    }

    AlarmRecord again(String newCause, String newRemedy) {
        return new AlarmRecord(
                id,
                lane,
                code,
                severity,
                newCause,
                newRemedy,
                raisedAt,
                lasts() ? times : times + 1,
                null,
                acknowledgedAt,
                acknowledgedBy);
    }

    AlarmRecord cleared(Instant now) {
        return new AlarmRecord(
                id, lane, code, severity, cause, remedy, raisedAt, times, now, acknowledgedAt, acknowledgedBy);
    }

    AlarmRecord acknowledged(Instant now, String user) {
        return new AlarmRecord(id, lane, code, severity, cause, remedy, raisedAt, times, clearedAt, now, user);
    }

    public boolean lasts() {
        return clearedAt == null;
    }

    boolean needsAttention() {
        return lasts() || acknowledgedAt == null;
    }

    void store(Sql sql) {
        sql.update(
                "INSERT OR REPLACE INTO alarms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                id,
                lane,
                code,
                severity,
                cause,
                remedy,
                raisedAt,
                times,
                clearedAt,
                acknowledgedAt,
                acknowledgedBy);
    }

    /** Newest first. */
    static List<AlarmRecord> history(Sql sql, long before, int most) {
        return sql.list(
                "SELECT * FROM alarms WHERE id < ? ORDER BY id DESC LIMIT ?",
                row -> new AlarmRecord(
                        row.whole("id"),
                        row.small("lane"),
                        row.text("code"),
                        row.word("severity", Severity.class),
                        row.text("cause"),
                        row.text("remedy"),
                        row.time("raised_at"),
                        row.small("times"),
                        row.timeOrNull("cleared_at"),
                        row.timeOrNull("acknowledged_at"),
                        row.textOrNull("acknowledged_by")),
                before,
                most);
    }
}
