package pearsort.journal;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** One connection, for one thread at a time. Values only ever travel as parameters. Every call may throw {@link StorageException}. */
public final class Sql {
    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    Sql(Path file, boolean isReadOnly) {
        this.file = file;
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(isReadOnly);
        config.setBusyTimeout(5000);
        config.setGetGeneratedKeys(false);
        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        try {
            connection = config.createConnection("jdbc:sqlite:" + file.toUri());
        } catch (SQLException e) {
            throw new StorageException(file, e);
        }
    }

    /** Gives the number of rows changed. */
    public int update(String sql, @Nullable Object... values) {
        try {
            return prepare(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    public <T> List<T> list(String sql, Function<Row, T> reader, @Nullable Object... values) {
        try (ResultSet results = prepare(sql, values).executeQuery()) {
            Row row = new Row(results, file);
            List<T> rows = new ArrayList<>();
            while (results.next()) {
                rows.add(reader.apply(row));
            }
            return rows;
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    public <T> Optional<T> first(String sql, Function<Row, T> reader, @Nullable Object... values) {
        return list(sql, reader, values).stream().findFirst();
    }

    /** The single number that a query gives; 0 for none. */
    long number(String sql, @Nullable Object... values) {
        try (ResultSet results = prepare(sql, values).executeQuery()) {
            return results.next() ? results.getLong(1) : 0;
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    void script(String statements) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        } catch (SQLException e) {
            throw new StorageException(file, e);
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            if (value instanceof Instant time) {
                value = time.toEpochMilli();
            } else if (value instanceof Enum<?> constant) {
                value = Json.word(constant);
            }
            statement.setObject(i + 1, value);
        }
        return statement;
    }

    /** The driver closes a statement that has failed. */
    private StorageException failed(String sql, SQLException cause) {
        prepared.remove(sql);
        return new StorageException(file, cause);
    }

    void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new StorageException(file, e);
        }
    }
}
