package pearsort.plant;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.UInteger;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.UShort;
import org.jspecify.annotations.Nullable;
import pearsort.journal.AlarmRecord;
import pearsort.journal.Json;
import pearsort.journal.Outcome;
import pearsort.journal.Report;
import pearsort.plc.CommandWord;

/** The status as named scalars, which is all that every panel can show. The names are the same whatever the program. */
final class PlantTags {
    private static final int ALARM_LINES = 8;
    private static final Report.Share NONE = new Report.Share("", "", "", 0, 0, null, null);

    private final Map<String, Object> values = new LinkedHashMap<>();

    private PlantTags() {}

    static Map<String, Object> of(Status status) {
        PlantTags tags = new PlantTags();
        tags.line(status);
        tags.lot(status.report());
        tags.alarms(status.alarms());
        return tags.values;
    }

    private void line(Status status) {
        values.put("Line.Name", status.name());
        values.put("Line.Sorting", status.isSorting());
        values.put("Line.Program", status.program().name());
        count("Line.ProgramVersion", status.program().version());
        values.put("Line.ModelHash", status.modelHash());
        flow("Line", status.flow());
        for (LineStatus.Lane lane : status.lanes()) {
            String name = "Lane" + lane.number();
            values.put(name + ".State", UShort.valueOf(lane.state().code()));
            values.put(name + ".Note", lane.note());
            flow(name, lane.flow());
        }
    }

    private void flow(String of, Flow flow) {
        real(of + ".FruitPerSecond", flow.fruitPerSecond());
        real(of + ".CupFillPercent", flow.cupFillPercent());
        real(of + ".DoublesPercent", flow.doublesPercent());
        real(of + ".FallbackPercent", flow.fallbackPercent());
        real(of + ".SecondsInHand", flow.secondsInHand());
    }

    private void lot(Report report) {
        count("Lot.Id", report.lot().id());
        values.put("Lot.Name", report.lot().name());
        values.put("Lot.Grower", report.lot().grower());
        count("Lot.Carriers", report.carriers());
        count("Lot.Empty", sum(report.others(), Json.word(Outcome.EMPTY)));
        count("Lot.Fallback", sum(report.others(), Json.word(Outcome.FALLBACK)));
        count("Lot.Outage", sum(report.others(), Json.word(Outcome.OUTAGE)));
        share("Lot.Graded", report.graded());
        share("Lot.Packed", report.packed());
        List<Report.Share> grades = report.grades();
        share("Lot.Reject", grades.get(grades.size() - 1));
        for (int number = 1; number <= CommandWord.MOST_OUTLET; number++) {
            share("Lot.Grades.Grade" + number, number < grades.size() ? grades.get(number - 1) : NONE);
            count("Lot.Outlets.Outlet" + number, sum(report.outlets(), String.valueOf(number)));
        }
    }

    private static long sum(List<Report.Share> shares, String key) {
        return shares.stream()
                .filter(share -> share.key().equals(key))
                .mapToLong(Report.Share::fruit)
                .sum();
    }

    private void share(String name, Report.Share share) {
        values.put(name + ".Title", share.title());
        count(name + ".Fruit", share.fruit());
        real(name + ".Kg", share.kg());
        real(name + ".Percent", share.percent());
    }

    private void alarms(List<AlarmRecord> standing) {
        List<AlarmRecord> lasting = standing.stream().filter(AlarmRecord::lasts).toList();
        count("Alarms.Active", lasting.size());
        count(
                "Alarms.Unacknowledged",
                standing.stream()
                        .filter(alarm -> alarm.acknowledgedAt() == null)
                        .count());
        for (int number = 1; number <= ALARM_LINES; number++) {
            Optional<AlarmRecord> alarm = lasting.stream().skip(number - 1L).findFirst();
            String name = "Alarms.Alarm" + number;
            values.put(name + ".Code", alarm.map(AlarmRecord::code).orElse(""));
            values.put(
                    name + ".Lane", UShort.valueOf(alarm.map(AlarmRecord::lane).orElse(0)));
            values.put(name + ".Cause", alarm.map(AlarmRecord::cause).orElse(""));
            values.put(name + ".Remedy", alarm.map(AlarmRecord::remedy).orElse(""));
        }
    }

    private void count(String name, long count) {
        values.put(name, UInteger.valueOf(count & UInteger.MAX_VALUE));
    }

    private void real(String name, @Nullable Double value) {
        values.put(name, value == null ? 0f : value.floatValue());
    }
}
