package pearsort.journal;

import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** @param name empty for the fruit that are sorted between named lots */
public record Lot(
        long id,
        String name,
        String grower,
        String note,
        Instant startedAt,
        String startedBy,
        @Nullable Instant endedAt,
        @Nullable String endedBy) {

    static Lot read(Row row) {
        return new Lot(
                row.whole("id"),
                row.text("name"),
                row.text("grower"),
                row.text("note"),
                row.time("started_at"),
                row.text("started_by"),
                row.timeOrNull("ended_at"),
                row.textOrNull("ended_by"));
    }

    static Optional<Lot> find(Sql sql, long id) {
        return sql.first("SELECT * FROM lots WHERE id = ?", Lot::read, id);
    }

    public String title() {
        return name.isEmpty() ? "No lot" : name;
    }
}
