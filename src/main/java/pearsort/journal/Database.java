package pearsort.journal;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pearsort.support.InputException;
import pearsort.support.TextFiles;

/** One SQLite file in WAL mode, where readers and the one writer never wait for each other. Any thread may call it. */
public final class Database implements AutoCloseable {
    private final Path file;
    private final Queue<Sql> idleReaders = new ConcurrentLinkedQueue<>();
    private final @Nullable Sql writer;

    private Database(Path file, @Nullable Sql writer) {
        this.file = file;
        this.writer = writer;
    }

    /** The scripts that lead to each version of one of our schemas. */
    public static List<String> migrations(String schema, int version) {
        return IntStream.rangeClosed(1, version)
                .mapToObj(step -> TextFiles.resource("/journal/" + schema + "-" + step + ".sql"))
                .toList();
    }

    /**
     * Creates the file or brings it up to date, a whole migration at a time.
     *
     * @throws InputException if it is no database, or a newer pearsort wrote it
     */
    public static Database open(Path file, List<String> migrations) {
        return checked(file, true, database -> {
            int version = database.version(migrations);
            Sql writer = requireNonNull(database.writer);
            if (version == 0) {
                writer.script("PRAGMA auto_vacuum = INCREMENTAL");
            }
            // Not for a new file alone: a restored backup has lost this mode.
            writer.script("PRAGMA journal_mode = WAL");
            // A commit that has returned survives a power cut.
            writer.script("PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 8000000");
            for (int done = version; done < migrations.size(); done++) {
                String step = migrations.get(done) + "; PRAGMA user_version = " + (done + 1);
                database.change(sql -> sql.script(step));
            }
        });
    }

    /** Beside a running daemon too. */
    static Database openToRead(Path file, List<String> migrations) {
        if (!Files.exists(file)) {
            throw new InputException(file + ": there are no records here yet; check dataDir, or run the line first.");
        }
        return checked(file, false, database -> {
            if (database.version(migrations) < migrations.size()) {
                throw new InputException(
                        file + ": an older pearsort wrote this; run the line once to bring it up to date.");
            }
        });
    }

    private static Database checked(Path file, boolean isToWrite, Consumer<Database> check) {
        try {
            Database database = new Database(file, isToWrite ? new Sql(file, false) : null);
            try {
                check.accept(database);
                return database;
            } catch (RuntimeException e) {
                database.close();
                throw e;
            }
        } catch (StorageException e) {
            throw new InputException(
                    file + ": this cannot be opened (" + StorageException.wordsOf(requireNonNull(e.getCause()))
                            + "); check its permissions and the free space, or move it away and restore a good copy.",
                    e);
        }
    }

    private int version(List<String> migrations) {
        long version =
                writer == null ? read(sql -> sql.number("PRAGMA user_version")) : writer.number("PRAGMA user_version");
        if (version > migrations.size()) {
            throw new InputException(file + ": a newer pearsort wrote this, with schema version " + version
                    + "; install that one again.");
        }
        return (int) version;
    }

    public <T> T read(Function<Sql, T> queries) {
        Sql idle = idleReaders.poll();
        Sql reader = idle == null ? new Sql(file, true) : idle;
        try {
            return queries.apply(reader);
        } finally {
            idleReaders.add(reader);
        }
    }

    /** All of it, or none. */
    public synchronized <T> T write(Function<Sql, T> transaction) {
        Sql sql = requireNonNull(writer, "This database was opened to read");
        sql.script("BEGIN IMMEDIATE");
        try {
            T result = transaction.apply(sql);
            sql.script("COMMIT");
            return result;
        } catch (RuntimeException e) {
            try {
                sql.script("ROLLBACK");
            } catch (StorageException rolledBackBySqlite) {
                e.addSuppressed(rolledBackBySqlite);
            }
            throw e;
        }
    }

    public void change(Consumer<Sql> transaction) {
        write(sql -> {
            transaction.accept(sql);
            return true;
        });
    }

    @Override
    public synchronized void close() {
        for (Sql reader = idleReaders.poll(); reader != null; reader = idleReaders.poll()) {
            reader.close();
        }
        if (writer != null) {
            writer.close();
        }
    }
}
