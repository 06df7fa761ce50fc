package pearsort.journal;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.type.TypeReference;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The row at which a query stands. */
public final class Row {
    private final ResultSet results;
    private final Path file;

    Row(ResultSet results, Path file) {
        this.results = results;
        this.file = file;
    }

    private @Nullable Object value(String column) {
        try {
            return results.getObject(column);
        } catch (SQLException e) {
            throw new StorageException(file, e);
        }
    }

    public String text(String column) {
        return requireNonNull(textOrNull(column), column);
    }

    public <E extends Enum<E>> E word(String column, Class<E> type) {
        return Enum.valueOf(type, text(column).toUpperCase(Locale.ROOT));
    }

    @Nullable
    String textOrNull(String column) {
        return (String) value(column);
    }

    <T> T json(String column, TypeReference<T> type) {
        return Json.read(text(column), type);
    }

    long whole(String column) {
        return requireNonNull(wholeOrNull(column), column);
    }

    @Nullable
    Long wholeOrNull(String column) {
        return value(column) instanceof Number number ? number.longValue() : null;
    }

    int small(String column) {
        return Math.toIntExact(whole(column));
    }

    boolean flag(String column) {
        return whole(column) != 0;
    }

    /** SQLite stores NaN as null. */
    double real(String column) {
        return Objects.requireNonNullElse(realOrNull(column), Double.NaN);
    }

    @Nullable
    Double realOrNull(String column) {
        return value(column) instanceof Number number ? number.doubleValue() : null;
    }

    Instant time(String column) {
        return Instant.ofEpochMilli(whole(column));
    }

    @Nullable
    Instant timeOrNull(String column) {
        return value(column) == null ? null : time(column);
    }

    byte[] bytes(String column) {
        return (byte[]) requireNonNull(value(column), column);
    }
}
