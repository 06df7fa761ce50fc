package pearsort.calibrate;

import java.time.Duration;
import java.util.List;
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
    private static final List<Tag> TAGS = List.of(Tag.EPOCH, Tag.POSITION, Tag.PLC_BEAT);
    private static final long READ_NANOS = TimeUnit.MILLISECONDS.toNanos(4);
    private static final double LEAST_SCORE = 0.5;
    private static final int EDGE_PIXELS = 4;

    private BeltRun() {}

    public static BeltLog watch(Feed feed, Strip strip, Detector detector, PlcSettings settings, Duration time)
            throws PlcException {
        BeltLog log = new BeltLog();
        ExecutorService looker = Executors.newSingleThreadExecutor(Threads.named("calibrate"));
        try (PlcConnection plc = PlcConnection.open(settings, TAGS)) {
            if (!plc.faults().isEmpty()) {
                throw new InputException(plc.faults().get(0));
            }
            Reading first = plc.read(TAGS);
            long epoch = first.of(Tag.EPOCH);
            long ticks = first.of(Tag.POSITION);
            // The line dates Position with this class too, so the latency found here is the one that it needs.
            BeltHistory belt = new BeltHistory();
            Future<?> looking = looker.submit(
                    () -> feed.watch(time, (picture, nanos) -> look(strip.cut(picture), nanos, detector, log)));
            while (!looking.isDone()) {
                Reading reading = plc.read(TAGS);
                if (epoch == 0 || reading.of(Tag.EPOCH) != epoch) {
                    throw new InputException(
                            "The PLC's Epoch is 0 or has changed, so Position is not tied to the carriers; home the belt and begin again.");
                }
                ticks += (int) (reading.of(Tag.POSITION) - ticks);
                belt.add(
                        reading.askedNanos(),
                        reading.answeredNanos(),
                        ticks / (double) Tag.TICKS_A_CARRIER,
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
