package pearsort.journal;

import java.nio.file.Path;
import java.util.List;
import pearsort.support.InputException;

/** All that has been recorded, to look things up in. */
public final class Archive implements AutoCloseable {
    final Database journal;

    private final PictureStore pictures;

    private Archive(Database journal, PictureStore pictures) {
        this.journal = journal;
        this.pictures = pictures;
    }

    /**
     * Beside a running daemon too.
     *
     * @throws InputException if there are no records, or they cannot be read
     */
    public static Archive openToRead(Path dataDir) {
        return open(dataDir, false);
    }

    static Archive open(Path dataDir, boolean isToWrite) {
        Path file = dataDir.resolve("journal.db");
        List<String> migrations = Database.migrations("journal", 1);
        Database journal = isToWrite ? Database.open(file, migrations) : Database.openToRead(file, migrations);
        try {
            return new Archive(journal, PictureStore.open(dataDir, isToWrite));
        } catch (InputException e) {
            journal.close();
            throw e;
        }
    }

    public FruitTable fruit() {
        return new FruitTable(journal);
    }

    public Reports reports() {
        return new Reports(journal);
    }

    public PictureStore pictures() {
        return pictures;
    }

    public Corrections corrections() {
        return new Corrections(journal, pictures);
    }

    /** Newest first. */
    public List<AlarmRecord> alarms(long before, int most) {
        return journal.read(sql -> AlarmRecord.history(sql, before, most));
    }

    @Override
    public void close() {
        pictures.close();
        journal.close();
    }
}
