package pearsort.plant;

import java.time.Instant;
import java.util.List;
import pearsort.journal.AlarmRecord;
import pearsort.journal.ProgramVersion;
import pearsort.journal.Report;

/**
 * The line at one moment, as the overview, the OPC UA server and the broker give it.
 *
 * @param isSorting whether every lane is
 * @param report of the open lot, so far
 * @param alarms those that last or wait to be acknowledged
 */
public record Status(
        String name,
        Instant at,
        boolean isSorting,
        List<LineStatus.Lane> lanes,
        Flow flow,
        ProgramVersion program,
        String modelHash,
        Report report,
        List<AlarmRecord> alarms) {}
