package pearsort.journal;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import pearsort.config.Config;
import pearsort.config.StationSettings;
import pearsort.grade.Program;
import pearsort.line.LineObserver;

/** Real records in a folder of their own, beside a fake line. */
abstract class WithRecords {
    static final FruitTable.Filter ALL = FruitTable.Filter.NONE;

    @TempDir
    Path folder;

    FakeLine line;
    Records records;
    LineObserver observer;

    @BeforeEach
    void open() {
        open(FakeLine.settings(folder), Config.defaultProgram());
    }

    /** As a restart does. */
    void open(StationSettings settings, Program configured) {
        open(settings, configured, new FakeLine());
    }

    void open(StationSettings settings, Program configured, FakeLine restarted) {
        if (records != null) {
            records.close();
        }
        line = restarted;
        records = new Records(settings, configured, line);
        observer = records.start();
        line.start(observer);
    }

    @AfterEach
    void close() {
        records.close();
    }

    Report report(long lot) {
        records.flush();
        return records.archive().reports().of(lot).orElseThrow();
    }

    List<FruitRecord> fruit(FruitTable.Filter filter) {
        records.flush();
        return records.archive().fruit().search(filter, Long.MAX_VALUE, 500).fruit();
    }

    List<String> lastingAlarms() {
        return records.alarms().standing().stream()
                .filter(AlarmRecord::lasts)
                .map(AlarmRecord::code)
                .toList();
    }
}
