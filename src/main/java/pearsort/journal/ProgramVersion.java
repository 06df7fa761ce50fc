package pearsort.journal;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One change to the programs. None is ever altered: choosing and undoing make new versions too.
 *
 * @param isApplied whether the line took it up; a copy is only saved
 * @param undoTo the version to which undoing this one leads
 * @param program with the keys of a config's {@code program} section
 */
public record ProgramVersion(
        long version,
        String name,
        Instant at,
        String author,
        String note,
        boolean isApplied,
        @Nullable Long undoTo,
        JsonNode program) {
    private static final TypeReference<JsonNode> TREE = new TypeReference<>() {};

    static ProgramVersion read(Row row) {
        return new ProgramVersion(
                row.whole("version"),
                row.text("name"),
                row.time("at"),
                row.text("author"),
                row.text("note"),
                row.flag("is_applied"),
                row.wholeOrNull("undo_to"),
                row.json("document", TREE));
    }

    static Optional<ProgramVersion> find(Sql sql, long version) {
        return sql.first("SELECT * FROM programs WHERE version = ?", ProgramVersion::read, version);
    }
}
