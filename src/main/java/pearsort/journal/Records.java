package pearsort.journal;

import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.config.StationSettings;
import pearsort.grade.Program;
import pearsort.line.LineObserver;
import pearsort.support.Closers;
import pearsort.support.InputException;

/** The records of a running line, wired. */
public final class Records implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Records.class);

    private final Closers closers = new Closers();
    private final DataFolder folder;
    private final Archive archive;
    private final AlarmBoard alarms;
    private final Programs programs;
    private final Models models;
    private final Shadow shadow;
    private final Ledger ledger;
    private final Lots lots;
    private final PictureKeeper keeper;
    private final JournalWriter writer;
    private volatile boolean hasStarted;

    /**
     * Opens them, and hands the line the program and the model that it last sorted with.
     *
     * @throws InputException if the folder cannot be used, or the stored program does not fit the model
     */
    public Records(StationSettings settings, Program configured, LineControl line) {
        try {
            folder = new DataFolder(settings.dataDir());
            closers.push(folder::close);
            archive = Archive.open(settings.dataDir(), true);
            closers.push(archive::close);
            Database journal = archive.journal;
            journal.change(JournalWriter::recover);
            alarms = new AlarmBoard(archive.alarms(Long.MAX_VALUE, AlarmBoard.MOST_KEPT), System::nanoTime);
            closers.push(undoUnlessStarted(journal));
            programs = new Programs(journal, line, configured);
            models = new Models(journal, line, settings.dataDir().resolve("models"), alarms);
            resume(programs, models);
            shadow = new Shadow(alarms);
            closers.push(shadow::close);
            Lot lot = journal.write(Lots::resume);
            // After a kill, either file may be a moment ahead of the other.
            ledger = new Ledger(
                    lot.id(),
                    Math.max(
                            archive.pictures().lastFruit(),
                            journal.read(sql -> sql.number("SELECT max(last_fruit) FROM lots"))));
            lots = new Lots(journal, ledger, lot);
            keeper = new PictureKeeper(archive.pictures(), settings.dataDir(), settings.pictureBytes(), alarms);
            closers.push(keeper::close);
            writer = new JournalWriter(
                    journal,
                    ledger,
                    alarms,
                    keeper,
                    settings.keepFruitDays() == null ? null : Duration.ofDays(settings.keepFruitDays()));
            closers.push(writer::close);
        } catch (RuntimeException e) {
            closers.runAll();
            throw e;
        }
    }

    /** A config that the line never sorted by must not displace the program and the model that people chose. */
    private Runnable undoUnlessStarted(Database journal) {
        long program = journal.read(sql -> sql.number("SELECT max(version) FROM programs"));
        long model = journal.read(sql -> sql.number("SELECT max(id) FROM model_changes"));
        return () -> {
            try {
                if (!hasStarted) {
                    journal.change(sql -> {
                        sql.update("DELETE FROM programs WHERE version > ?", program);
                        sql.update("DELETE FROM model_changes WHERE id > ?", model);
                    });
                }
            } catch (StorageException e) {
                LOG.warn("The program and the model of this failed start stay in the journal ({}).", e.getMessage());
            }
        };
    }

    /** The stored program may fit only the stored model, and the other way round. */
    private static void resume(Programs programs, Models models) {
        try {
            programs.resume();
        } catch (InputException needsTheStoredModel) {
            models.resume();
            programs.resume();
            return;
        }
        models.resume();
    }

    /** To be called once all else that writes to the folder at the start has done so. */
    public LineObserver start() {
        hasStarted = true;
        folder.fillReserve();
        return LineObserver.all(List.of(writer, alarms, shadow));
    }

    public Archive archive() {
        return archive;
    }

    public AlarmBoard alarms() {
        return alarms;
    }

    public Programs programs() {
        return programs;
    }

    public Models models() {
        return models;
    }

    public Shadow shadow() {
        return shadow;
    }

    public Lots lots() {
        return lots;
    }

    public long lostRecords() {
        return ledger.lost();
    }

    public long lostPictures() {
        return keeper.lost();
    }

    /** Writes what waits, now and on this thread. */
    public void flush() {
        keeper.flush();
        writer.flush();
    }

    @Override
    public synchronized void close() {
        closers.runAll();
    }
}
