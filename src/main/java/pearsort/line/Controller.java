package pearsort.line;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.grade.Program;
import pearsort.plc.Conveyor;
import pearsort.plc.LaneState;
import pearsort.plc.Reading;
import pearsort.plc.Tag;

/** One cycle of the whole line: from a reading of the PLC to what must be written back. It has no I/O. */
final class Controller {
    private static final Logger LOG = LoggerFactory.getLogger(Controller.class);
    private static final long BEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** {@code decisions} are those whose words are among the writes. */
    record Output(Map<Tag, Long> writes, List<Decision> decisions) {}

    private final Conveyor conveyor = new Conveyor();
    private final List<LaneController> lanes;
    /** What the PLC holds of the tags that keep their value, so that they are written only when they change. */
    private final Map<Tag, Long> held = new HashMap<>();

    private long beat;
    private @Nullable Long beatNanos;

    Controller(List<LanePlan> plans, Program program, LineObserver observer) {
        lanes = plans.stream()
                .map(plan -> new LaneController(plan, program, conveyor, observer))
                .toList();
    }

    List<LaneController> lanes() {
        return lanes;
    }

    List<Tag> tagsToRead() {
        List<Tag> tags = new ArrayList<>(List.of(Tag.EPOCH, Tag.POSITION, Tag.PLC_BEAT));
        lanes.forEach(lane -> tags.addAll(lane.tagsToRead()));
        return tags;
    }

    /** If the output cannot be written whole, call {@link #linkLost}. */
    Output step(Reading reading) {
        Optional<String> upset = conveyor.observe(reading);
        Map<Tag, Long> writes = new LinkedHashMap<>();
        List<Decision> decisions = new ArrayList<>();
        if (upset.isPresent()) {
            LOG.info("Arming every lane, because {}.", upset.get());
            // A restarted PLC has forgotten what we wrote.
            held.clear();
            lanes.forEach(LaneController::reset);
        }
        lanes.forEach(lane -> decisions.addAll(lane.step(reading, writes)));
        for (LaneController lane : lanes) {
            for (Tag tag : List.of(lane.tags().state(), lane.tags().arm())) {
                Long value = writes.get(tag);
                if (value != null && value.equals(held.put(tag, value))) {
                    writes.remove(tag);
                }
            }
        }
        // The beat comes from this cycle and no timer, so that it stops if sorting does.
        if (beatNanos == null || reading.answeredNanos() - beatNanos >= BEAT_NANOS) {
            beatNanos = reading.answeredNanos();
            writes.put(Tag.VISION_BEAT, Tag.VISION_BEAT.wrap(++beat));
        }
        return new Output(writes, decisions);
    }

    void linkLost(String why) {
        conveyor.linkLost();
        for (LaneController lane : lanes) {
            lane.reset();
            lane.show(LaneState.FAULT, why);
        }
    }

    /** Stops every lane, and returns the writes that tell the PLC so. */
    Map<Tag, Long> stop() {
        Map<Tag, Long> writes = new LinkedHashMap<>();
        for (LaneController lane : lanes) {
            lane.reset();
            lane.show(LaneState.STOPPED, "Shut down.");
            writes.put(lane.tags().state(), (long) LaneState.STOPPED.code());
            writes.put(lane.tags().arm(), 0L);
        }
        return writes;
    }
}
