package pearsort.sim.bench;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.SynchronizedHistogram;
import pearsort.config.Config;
import pearsort.grade.Program;
import pearsort.grade.Reason;
import pearsort.hmi.Daemon;
import pearsort.line.Alarm;
import pearsort.line.Decision;
import pearsort.line.LineObserver;
import pearsort.line.LineSettings;
import pearsort.plc.CommandWord;
import pearsort.plc.PlcException;
import pearsort.plc.Tag;
import pearsort.sim.plc.DeskPlc;
import pearsort.sim.plc.Habits;
import pearsort.sim.plc.PlcProgram;
import pearsort.support.Threads;

/** The whole daemon, with its journal and an open page, against a simulated PLC at one rate. */
public final class Trial implements PlcProgram.Machine, LineObserver {
    /**
     * Counts are of carriers, over all lanes, once the lanes have run for a few seconds.
     *
     * @param late words that were missing at the latch, cut short, or lost to a fault
     * @param rightOutlet the share of loaded carriers at their true outlet
     * @param rejectsPacked those of the {@code trueRejects} that went to a pack outlet
     * @param latencyP99Ms from the pulse of a fruit's last view to its word being written
     * @param cores kept busy by the whole process, the simulated PLC included, and so for {@code peakResidentMb}
     */
    public record Result(
            double carriersASecond,
            double fruitASecond,
            long carriers,
            long late,
            long droppedFrames,
            long hurriedFrames,
            double rightOutlet,
            long rejectsPacked,
            long trueRejects,
            double latencyMedianMs,
            double latencyP99Ms,
            double readySeconds,
            double cores,
            long peakResidentMb) {
        /** With no late word and no view lost. */
        public boolean holds() {
            return carriers > 0 && late == 0 && droppedFrames == 0;
        }
    }

    private static final Duration LONGEST_START = Duration.ofSeconds(30);
    private static final Duration SETTLING = Duration.ofSeconds(4);

    private final List<int[]> trueOutlets;
    private final Program program;
    private final PlcProgram plc;
    private final NavigableMap<Long, Long> pulseNanos = new ConcurrentSkipListMap<>();
    private final Histogram latencyMicros = new SynchronizedHistogram(3);
    private final Map<Alarm, LongAdder> alarms = new ConcurrentHashMap<>();
    private final LongAdder carriers = new LongAdder();
    private final LongAdder missing = new LongAdder();
    private final LongAdder loaded = new LongAdder();
    private final LongAdder right = new LongAdder();
    private final LongAdder rejects = new LongAdder();
    private final LongAdder rejectsPacked = new LongAdder();
    private volatile boolean isCounting;

    private Trial(LineSettings line, List<int[]> trueOutlets) {
        this.trueOutlets = trueOutlets;
        program = line.program();
        int pulses = line.lanes().get(0).cameras().get(0).sync().framesPerCarrier();
        plc = new PlcProgram(
                new PlcProgram.Layout(
                        line.lanes().size(), line.plc().slots(), line.latchCarrier(), pulses, program.fallbackOutlet()),
                0,
                1,
                this);
    }

    /** @param trueOutlets for each lane, of each carrier of its looping recording; 0 for an empty one */
    public static Result run(
            Config config, List<int[]> trueOutlets, Habits habits, double carriersASecond, Duration length)
            throws PlcException {
        return new Trial(config.line(), trueOutlets).run(config, habits, carriersASecond, length);
    }

    private Result run(Config config, Habits habits, double carriersASecond, Duration length) throws PlcException {
        DeskPlc desk = new DeskPlc(config.line().plc(), plc, "127.0.0.1", habits, carriersASecond);
        long start = System.nanoTime();
        try (desk;
                Daemon daemon = new Daemon(config)) {
            daemon.start(this);
            wait(daemon, LONGEST_START, this::isEveryLaneSorting);
            double readySeconds = (System.nanoTime() - start) / 1e9;
            // By then each lane has a picture to show.
            wait(daemon, Duration.ofMillis((long) (1000 * plc.layout().slots() / carriersASecond)), () -> false);
            Footprint before;
            Onlooker page = new Onlooker(daemon.station().url(), trueOutlets.size());
            try (page) {
                wait(daemon, SETTLING, () -> false);
                before = Footprint.now();
                isCounting = true;
                wait(daemon, length, () -> false);
                isCounting = false;
            }
            Footprint after = Footprint.now();
            return new Result(
                    carriersASecond,
                    1000.0 * loaded.sum() / length.toMillis(),
                    carriers.sum(),
                    missing.sum() + count(Alarm.CUT_SHORT),
                    count(Alarm.OVERLOAD),
                    count(Alarm.TTA_GIVEN_UP),
                    right.sum() / Math.max(1.0, loaded.doubleValue()),
                    rejectsPacked.sum(),
                    rejects.sum(),
                    latencyMicros.getValueAtPercentile(50) / 1e3,
                    latencyMicros.getValueAtPercentile(99) / 1e3,
                    readySeconds,
                    after.processorTime().minus(before.processorTime()).toMillis() / (double) length.toMillis(),
                    after.peakResidentMb());
        }
    }

    private static void wait(Daemon daemon, Duration most, BooleanSupplier isOver) {
        for (long end = System.nanoTime() + most.toNanos(); System.nanoTime() < end && !isOver.getAsBoolean(); ) {
            if (daemon.line().ended().isDone()) {
                Threads.resultOf(daemon.line().ended());
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
    }

    private boolean isEveryLaneSorting() {
        return IntStream.rangeClosed(1, trueOutlets.size())
                .allMatch(lane -> plc.get(Tag.Lane.of(lane, 0).armed()) != 0);
    }

    private long count(Alarm alarm) {
        return alarms.getOrDefault(alarm, new LongAdder()).sum();
    }

    @Override
    public void triggerCamera(int lane, long position, long nanos) {
        pulseNanos.putIfAbsent(position, System.nanoTime());
        pulseNanos.headMap(position - 64L * Tag.TICKS_A_CARRIER).clear();
    }

    @Override
    public void eject(int lane, long carrier, CommandWord word) {
        if (isCounting) {
            int[] outlets = trueOutlets.get(lane - 1);
            int wanted = outlets[
                    Math.floorMod(
                            carrier - plc.get(Tag.Lane.of(lane, 0).firstTrigger()) / Tag.TICKS_A_CARRIER,
                            outlets.length)];
            carriers.increment();
            missing.add(word.reason() == Reason.NO_VERDICT.code() || word.reason() == Reason.FAULT.code() ? 1 : 0);
            loaded.add(wanted == 0 ? 0 : 1);
            right.add(wanted == word.outlet() ? 1 : 0);
            if (wanted == program.rejectOutlet()) {
                rejects.increment();
                rejectsPacked.add(program.packsAt(word.outlet()) ? 1 : 0);
            }
        }
    }

    @Override
    public void written(Decision decision, long nanos) {
        if (isCounting && decision.measures() != null) {
            Long pulse = pulseNanos.get(
                    Math.round(decision.looks().get(decision.looks().size() - 1).position() * Tag.TICKS_A_CARRIER));
            if (pulse != null) {
                latencyMicros.recordValue((nanos - pulse) / 1000);
            }
        }
    }

    @Override
    public void alarm(int lane, Alarm alarm) {
        if (isCounting) {
            alarms.computeIfAbsent(alarm, unused -> new LongAdder()).increment();
        }
    }
}
