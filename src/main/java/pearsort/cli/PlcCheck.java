package pearsort.cli;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import pearsort.line.LanePlan;
import pearsort.line.LineSettings;
import pearsort.plc.Binding;
import pearsort.plc.Conveyor;
import pearsort.plc.PlcConnection;
import pearsort.plc.PlcException;
import pearsort.plc.PlcLink;
import pearsort.plc.Reading;
import pearsort.plc.Tag;
import pearsort.track.Sync;

/** The PLC's part of {@code pearsort check}. It only reads. */
final class PlcCheck {
    /** More than this many faulty tags have one cause. */
    private static final int MOST_TAG_FAULTS = 5;

    private static final long BEAT_WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(1600);
    private static final long SPEED_WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(400);
    /** From a carrier's last frame to its word in the PLC, less a read: to detect, to grade, and a slow PLC's write. */
    private static final double DECIDE_SECONDS = 0.2;

    private static final double LEAST_MARGIN_CARRIERS = 1;

    record TagLine(
            String part,
            boolean ok,
            String tag,
            String node,
            String type,
            String access,
            @Nullable Double roundTripMs) {}

    private final LineSettings settings;

    private final Output output;
    private final LaneCheck.Findings findings;

    PlcCheck(LineSettings settings, Output output, LaneCheck.Findings findings) {
        this.settings = settings;

        this.output = output;
        this.findings = findings;
    }

    /** @param rate carriers a second; null for the belt's own */
    void run(List<LanePlan> plans, @Nullable Double rate) {
        PlcLink link = new PlcLink(settings.plc(), settings.lanes().size());
        try (PlcConnection plc = link.open()) {
            double roundTripSeconds = listTags(plc);
            if (plc.faults().isEmpty()) {
                double measured = watch(plc);
                plans.forEach(plan -> margin(
                        plan,
                        requireNonNullElse(rate, isIndexed(plan) ? 0 : measured),
                        DECIDE_SECONDS + roundTripSeconds));
            }
        } catch (PlcException e) {
            findings.report("plc", false, String.valueOf(e.getMessage()));
            if (rate != null) {
                plans.forEach(plan -> margin(plan, rate, DECIDE_SECONDS));
            }
        }
        link.warnings(Instant.now()).forEach(warning -> findings.report("security", false, warning));
    }

    /** @return the median round trip */
    private double listTags(PlcConnection plc) throws PlcException {
        List<Binding> bindings = plc.bindings();
        List<Double> trips = new ArrayList<>();
        for (Binding binding : bindings) {
            Double millis =
                    binding.fault() == null ? Math.round(plc.roundTripNanos(binding.tag()) / 1e4) / 100.0 : null;
            Optional.ofNullable(millis).ifPresent(trips::add);
            output.result(
                    new TagLine(
                            "tag",
                            millis != null,
                            binding.tag().name(),
                            binding.node(),
                            binding.type(),
                            binding.access(),
                            millis),
                    () -> String.format(
                            Locale.ROOT,
                            "      %-20s %-7s %-10s %9s  %s",
                            binding.tag().name(),
                            binding.type(),
                            binding.access(),
                            millis == null ? "-" : String.format(Locale.ROOT, "%.1f ms", millis),
                            binding.node()));
        }
        List<String> faults = plc.faults();
        faults.stream().limit(MOST_TAG_FAULTS).forEach(fault -> findings.report("tags", false, fault));
        if (faults.size() > MOST_TAG_FAULTS) {
            findings.report(
                    "tags",
                    false,
                    (faults.size() - MOST_TAG_FAULTS) + " more of the " + bindings.size() + " tags are at fault.");
        } else if (faults.isEmpty()) {
            findings.report(
                    "tags",
                    true,
                    "all " + bindings.size() + " are at " + settings.plc().endpoint()
                            + ", with the right types and access");
        }
        return trips.stream().sorted().skip(trips.size() / 2).findFirst().orElse(0.0) / 1000;
    }

    /**
     * Reads until the PLC's beat has changed, or should have.
     *
     * @return carriers a second
     */
    private double watch(PlcConnection plc) throws PlcException {

        Conveyor conveyor = new Conveyor();
        Reading first = plc.read(Conveyor.TAGS);
        conveyor.observe(first);
        Reading now;
        long nanos;
        do {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
            now = plc.read(Conveyor.TAGS);
            conveyor.observe(now);
            nanos = now.answeredNanos() - first.answeredNanos();
        } while (nanos < (now.of(Tag.PLC_BEAT) == first.of(Tag.PLC_BEAT) ? BEAT_WAIT_NANOS : SPEED_WAIT_NANOS));
        Optional<String> obstacle = conveyor.obstacle();
        findings.report("plc", obstacle.isEmpty(), obstacle.orElse("its program runs, and the conveyor is homed"));
        int ticks = (int) (now.of(Tag.POSITION) - first.of(Tag.POSITION));
        return obstacle.isEmpty() && now.of(Tag.EPOCH) == first.of(Tag.EPOCH)
                ? ticks * 1e9 / nanos / Tag.TICKS_A_CARRIER
                : 0;
    }

    private static boolean isIndexed(LanePlan plan) {
        return plan.viewpoints().stream()
                .anyMatch(view -> view.outlook().settings().sync().mode() == Sync.Mode.INDEX);
    }

    private void margin(LanePlan plan, double rate, double seconds) {
        // A machine that stops has its spare time while it stands.
        double least = isIndexed(plan) ? 0 : LEAST_MARGIN_CARRIERS;
        double margin = plan.carriersInHand() - rate * seconds;
        boolean ok = margin >= least;
        String text = rate <= 0
                ? String.format(
                        Locale.ROOT,
                        "lane %d has margin enough up to %.1f carriers/s",
                        plan.number(),
                        (plan.carriersInHand() - least) / seconds)
                : String.format(
                        Locale.ROOT,
                        "lane %d has %.1f carriers of margin at %.1f carriers/s",
                        plan.number(),
                        margin,
                        rate);
        findings.report(
                "latch",
                ok,
                ok
                        ? text
                        : text + "; raise conveyor.latchCarrier, here and in the PLC, to at least "
                                + (int) Math.ceil(settings.latchCarrier() + least - margin) + ".");
    }
}
