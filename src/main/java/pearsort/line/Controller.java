package pearsort.line;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.plc.Conveyor;
import pearsort.plc.LaneState;
import pearsort.plc.Reading;
import pearsort.plc.Tag;
import pearsort.track.BeltHistory;

/** One cycle of the whole line: from a reading of the PLC to what must be written back. It has no I/O. */
final class Controller {
    private static final Logger LOG = LoggerFactory.getLogger(Controller.class);
    private static final long BEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int BEATS_TO_REFRESH = 10;
    /** In carriers a second. */
    private static final double CREEPING = 0.1;

    /** {@code decisions} are those whose words are among the writes. */
    record Output(Map<Tag, Long> writes, List<Decision> decisions) {}

    private final Conveyor conveyor = new Conveyor();
    private final BeltHistory belt = new BeltHistory();
    private final List<Eye> eyes;
    private final List<LaneController> lanes;
    private final Supplier<Orders> orders;
    private final LineObserver observer;
    /** What the PLC holds of the tags that keep their value, so that they are written only when they change. */
    private final Map<Tag, Long> held = new HashMap<>();
    /** Decisions whose writes are under way, and whose carriers still mean what they did. */
    private final Set<Decision> unwritten = Collections.newSetFromMap(new IdentityHashMap<>());

    private boolean isWindingDown;
    private long beat;
    private @Nullable Long beatNanos;

    Controller(LineSettings settings, List<Mounting> mountings, Supplier<Orders> orders, LineObserver observer) {
        this.orders = orders;
        this.observer = observer;
        eyes = mountings.stream()
                .map(mounting -> new Eye(mounting.outlooks(), mounting.camera().isRecording(), belt))
                .toList();
        lanes = IntStream.rangeClosed(1, settings.lanes().size())
                .mapToObj(number -> new LaneController(number, settings, eyes, conveyor, observer))
                .toList();
    }

    /** In the order of the mountings. */
    List<Eye> eyes() {
        return eyes;
    }

    List<Tag> tagsToRead() {
        List<Tag> tags = new ArrayList<>(Conveyor.TAGS);
        lanes.forEach(lane -> tags.addAll(lane.tagsToRead()));
        return tags;
    }

    /** Write the outputs in order. Call {@link #written} for each, or {@link #linkLost} if one is not written whole. */
    Output step(Reading reading) {
        conveyor.observe(reading).ifPresent(why -> startAfresh(why, reading.answeredNanos()));
        belt.add(
                reading.askedNanos(),
                reading.answeredNanos(),
                conveyor.unwrap(reading.of(Tag.POSITION)) / (double) Tag.TICKS_A_CARRIER,
                reading.of(Tag.PLC_BEAT),
                conveyor.carriersASecond());
        lanes.forEach(lane -> lane.observe(reading));
        Output output = proceed();
        beat(reading.answeredNanos(), output.writes());
        return output;
    }

    /**
     * Acts on what the cameras have told since the last {@link #step}, so that a word need not wait for the next
     * reading. A frame counts only as far as the readings so far have proved it.
     */
    Output proceed() {
        for (Eye eye : eyes) {
            for (Eye.Shot shot : eye.takeShots()) {
                shot.outcomes()
                        .forEach(outcome -> lane(outcome.outlook().lane()).settle(shot.placing(), outcome));
            }
        }
        Output output = new Output(new LinkedHashMap<>(), new ArrayList<>());
        Orders now = orders.get();
        for (LaneController lane : lanes) {
            for (Decision decision : lane.decide(isWindingDown ? null : now)) {
                output.decisions().add(decision);
                output.writes()
                        .put(
                                lane.tags().command(decision.carrier()),
                                decision.word().encode());
            }
            hold(lane.tags().state(), lane.lamp().state().code(), output.writes());
            hold(lane.tags().arm(), lane.armValue(), output.writes());
        }
        unwritten.addAll(output.decisions());
        return output;
    }

    private void startAfresh(String why, long nanos) {
        LOG.debug("Arming every lane, because {}.", why);
        // A restarted PLC has forgotten what we wrote.
        held.clear();
        belt.clear();
        dropUnwritten();
        lanes.forEach(lane -> lane.startAfresh(nanos));
    }

    /** The beat comes from this cycle and no timer, so that it stops if sorting does. */
    private void beat(long nanos, Map<Tag, Long> writes) {
        if (beatNanos != null && nanos - beatNanos < BEAT_NANOS) {
            return;
        }
        beatNanos = nanos;
        writes.put(Tag.VISION_BEAT, Tag.VISION_BEAT.wrap(++beat));
        if (beat % BEATS_TO_REFRESH == 0) {
            // A write from a lost session can land late. An arming number is never repeated, since that could arm anew.
            for (LaneController lane : lanes) {
                held.remove(lane.tags().state());
                held.remove(lane.tags().arm(), 0L);
            }
        }
    }

    private void hold(Tag tag, long value, Map<Tag, Long> writes) {
        if (!Objects.equals(held.put(tag, value), value)) {
            writes.put(tag, value);
        }
    }

    void written(List<Decision> decisions, long nanos) {
        for (Decision decision : decisions) {
            if (unwritten.remove(decision)) {
                observer.written(decision, nanos);
                lane(decision.lane()).echoes().expect(decision);
            }
        }
    }

    private void dropUnwritten() {
        unwritten.forEach(decision -> observer.unsorted(decision.lane(), 1));
        unwritten.clear();
    }

    /** For what goes wrong beside the sorting path. */
    void raise(int lane, Alarm alarm) {
        lane(lane).raise(alarm);
    }

    void linkLost(String why) {
        conveyor.linkLost();
        halt(LaneState.FAULT, why);
    }

    /** From now on no carrier gets a word. */
    void windDown() {
        isWindingDown = true;
    }

    boolean hasWordsNearingTheLatch() {
        return conveyor.carriersASecond() > CREEPING
                && lanes.stream().anyMatch(lane -> lane.echoes().isAwaiting());
    }

    /** Stops every lane, and returns the writes that tell the PLC so. */
    Map<Tag, Long> stop() {
        halt(LaneState.STOPPED, "Shut down.");
        Map<Tag, Long> writes = new LinkedHashMap<>();
        for (LaneController lane : lanes) {
            writes.put(lane.tags().state(), (long) LaneState.STOPPED.code());
            writes.put(lane.tags().arm(), 0L);
        }
        return writes;
    }

    private void halt(LaneState state, String why) {
        dropUnwritten();
        for (LaneController lane : lanes) {
            lane.reset();
            lane.echoes().giveUp();
            lane.lamp().show(state, why);
        }
    }

    private LaneController lane(int number) {
        return lanes.get(number - 1);
    }
}
