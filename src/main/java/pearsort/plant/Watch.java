package pearsort.plant;

import java.time.Instant;
import java.util.List;
import pearsort.journal.Chore;
import pearsort.journal.LineControl;
import pearsort.journal.Records;
import pearsort.journal.Report;

/** Puts the status together from memory, so that it answers whatever the disk does. Its own thread keeps the open lot's report fresh. */
public final class Watch implements AutoCloseable {
    private static final long REPORT_MILLIS = 1000;

    private final String name;
    private final LineStatus lanes;
    private final Records records;
    private final LineControl line;
    private final Chore chore = new Chore("open-lot", REPORT_MILLIS, this::refresh);
    private volatile Report report;

    public Watch(String name, LineStatus lanes, Records records, LineControl line) {
        this.name = name;
        this.lanes = lanes;
        this.records = records;
        this.line = line;
        report = openLot(records);
        chore.start();
    }

    private static Report openLot(Records records) {
        return records.archive().reports().of(records.lots().current().id()).orElseThrow();
    }

    public synchronized void refresh() {
        report = openLot(records);
    }

    public Status status() {
        List<LineStatus.Lane> all = lanes.lanes();
        return new Status(
                name,
                Instant.now(),
                all.stream().allMatch(lane -> lane.state().isSorting()),
                all,
                lanes.flow(),
                records.programs().active(),
                line.modelHash(),
                report,
                records.alarms().standing());
    }

    @Override
    public void close() {
        chore.close();
    }
}
