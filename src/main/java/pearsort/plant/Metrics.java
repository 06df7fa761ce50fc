package pearsort.plant;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.DiskSpaceMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import pearsort.grade.Reason;
import pearsort.journal.AlarmRecord;
import pearsort.journal.Json;
import pearsort.journal.Outcome;
import pearsort.journal.Records;
import pearsort.line.Alarm;
import pearsort.line.Decision;
import pearsort.line.LineObserver;
import pearsort.plc.CommandWord;
import pearsort.track.Sight;

/** What Prometheus scrapes. Lots are left out: their names are not bounded, and their reports are exact. */
public final class Metrics implements LineObserver {
    private final PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final MultiGauge activeAlarms =
            MultiGauge.builder("pearsort.alarm.active").register(meters);
    private final Records records;

    public Metrics(LineStatus status, Records records, Path dataDir) {
        this.records = records;
        for (LineStatus.Lane each : status.lanes()) {
            int lane = each.number();
            gauge("lane.state", lane, () -> status.lane(lane).state().code());
            gauge(
                    "in.hand.seconds",
                    lane,
                    () -> Objects.requireNonNullElse(status.lane(lane).flow().secondsInHand(), Double.NaN));
            // A rate needs the counter to have been there before its first rise.
            Arrays.stream(Outcome.values())
                    .filter(outcome -> outcome != Outcome.IN_FLIGHT)
                    .forEach(outcome -> countOutcome(lane, outcome, 0));
            count("frames", lane, 0);
        }
        Gauge.builder(
                        "pearsort.program.version",
                        () -> records.programs().active().version())
                .register(meters);
        FunctionCounter.builder("pearsort.lost.records", records, kept -> (double) kept.lostRecords())
                .register(meters);
        FunctionCounter.builder("pearsort.lost.pictures", records, kept -> (double) kept.lostPictures())
                .register(meters);
        List.of(new DiskSpaceMetrics(dataDir.toFile()), new JvmMemoryMetrics(), new UptimeMetrics())
                .forEach(binder -> binder.bindTo(meters));
    }

    private void gauge(String name, int lane, Supplier<Number> value) {
        Gauge.builder("pearsort." + name, value)
                .tag("lane", String.valueOf(lane))
                .register(meters);
    }

    private void count(String name, int lane, long more, String... tags) {
        meters.counter("pearsort." + name, Tags.of(tags).and("lane", String.valueOf(lane)))
                .increment((double) more);
    }

    private void countOutcome(int lane, Outcome outcome, long carriers) {
        count("outcomes", lane, carriers, "outcome", Json.word(outcome));
    }

    @Override
    public void frameSeen(int lane, Sight sight) {
        count("frames", lane, 1);
    }

    @Override
    public void echoed(Decision decision, CommandWord echo) {
        Outcome outcome = Outcome.of(decision, echo);
        countOutcome(decision.lane(), outcome, 1);
        count(
                "carriers",
                decision.lane(),
                1,
                "outlet",
                String.valueOf(echo.outlet()),
                "reason",
                Reason.ofCode(echo.reason()).map(Json::word).orElse("unknown"));
        if (outcome == Outcome.GRADED) {
            count("graded", decision.lane(), 1, "grade", decision.verdict().grade());
        }
    }

    @Override
    public void unconfirmed(Decision decision) {
        countOutcome(decision.lane(), Outcome.UNCONFIRMED, 1);
    }

    @Override
    public void unsorted(int lane, long carriers) {
        countOutcome(lane, Outcome.OUTAGE, carriers);
    }

    @Override
    public void alarm(int lane, Alarm alarm) {
        count("alarms", lane, 1, "alarm", Json.word(alarm));
    }

    public synchronized String scrape() {
        activeAlarms.register(records.alarms().standing().stream()
                .filter(AlarmRecord::lasts)
                .<MultiGauge.Row<?>>map(alarm -> MultiGauge.Row.of(
                        Tags.of(
                                "alarm",
                                alarm.code(),
                                "lane",
                                String.valueOf(alarm.lane()),
                                "severity",
                                Json.word(alarm.severity())),
                        1))
                .toList());
        return meters.scrape();
    }
}
