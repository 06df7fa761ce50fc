package pearsort.calibrate;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import pearsort.camera.Strip;
import pearsort.detect.Detection;
import pearsort.detect.Detector;
import pearsort.detect.Role;
import pearsort.detect.Tta;
import pearsort.picture.Picture;
import pearsort.plc.Conveyor;
import pearsort.plc.PlcConnection;
import pearsort.plc.PlcException;
import pearsort.plc.PlcSettings;
import pearsort.plc.Reading;
import pearsort.plc.Tag;
import pearsort.support.InputException;
import pearsort.support.Threads;
import pearsort.track.BeltHistory;

/** Watches a belt that somebody else runs. It only reads from the PLC. */
public final class BeltRun {

    private static final long READ_NANOS = TimeUnit.MILLISECONDS.toNanos(4);
    private static final double LEAST_SCORE = 0.5;
    private static final int EDGE_PIXELS = 4;

    private BeltRun() {}

    public static BeltLog watch(Feed feed, Strip strip, Detector detector, PlcSettings settings, Duration time)
            throws PlcException {
        BeltLog log = new BeltLog();
        ExecutorService looker = Executors.newSingleThreadExecutor(Threads.named("calibrate"));
        try (PlcConnection plc = PlcConnection.open(settings, Conveyor.TAGS)) {
            plc.requireUsable();
            Conveyor conveyor = new Conveyor();
            conveyor.observe(plc.read(Conveyor.TAGS));
            // The line dates Position with this class too, so the latency found here is the one that it needs.
            BeltHistory belt = new BeltHistory();
            Future<?> looking = looker.submit(
                    () -> feed.watch(time, (picture, nanos) -> look(strip.cut(picture), nanos, detector, log)));
            while (!looking.isDone()) {
                Reading reading = plc.read(Conveyor.TAGS);
                Optional<String> trouble = conveyor.observe(reading)
                        .map(why -> "The run is spoilt, because " + why + "; begin again.")
                        .or(conveyor::obstacle);
                if (trouble.isPresent()) {
                    throw new InputException(trouble.get());
                }
                belt.add(
                        reading.askedNanos(),
                        reading.answeredNanos(),
                        conveyor.unwrap(reading.of(Tag.POSITION)) / (double) Tag.TICKS_A_CARRIER,
                        reading.of(Tag.PLC_BEAT),
                        0);
                log.position(belt.motion().nanos(), belt.motion().position());
                LockSupport.parkNanos(READ_NANOS);
            }
            Threads.resultOf(looking);
            return log;
        } finally {
            looker.shutdownNow();
            Threads.awaitEnd(looker);
        }
    }

    private static void look(Picture strip, long nanos, Detector detector, BeltLog log) {
        detector.detect(strip, (int) strip.bounds().longSide(), Tta.OFF.passes(0), LEAST_SCORE).stream()
                .filter(found -> found.role() == Role.FRUIT)
                .map(Detection::box)
                .filter(box -> box.x0() > EDGE_PIXELS && box.x1() < strip.width() - EDGE_PIXELS)
                .forEach(box -> log.fruit(nanos, box.centreX()));
    }
}
