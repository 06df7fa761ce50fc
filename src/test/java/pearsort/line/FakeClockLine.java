package pearsort.line;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import pearsort.Fixtures;
import pearsort.camera.Strip;
import pearsort.camera.Travel;
import pearsort.config.Config;
import pearsort.measure.ExactViews;
import pearsort.measure.View;
import pearsort.picture.Box;
import pearsort.plc.CommandWord;
import pearsort.plc.LaneState;
import pearsort.plc.Reading;
import pearsort.plc.Tag;
import pearsort.sim.plc.PlcProgram;
import pearsort.sim.render.Variety;
import pearsort.track.LaneGeometry;
import pearsort.track.Look;

/**
 * The real controller against the real simulated PLC, under a fake clock. Only the wire and the camera are stand-ins:
 * the camera reports a sound pear on every carrier, and remembers where the belt really was for each frame.
 */
final class FakeClockLine implements PlcProgram.Machine, LineObserver {
    static final long TICK_NANOS = 5_000_000;
    static final int FALLBACK = 4;

    private static final List<View> SIDES =
            ExactViews.rolling(Fixtures.pear(Variety.WILLIAMS, 68, 1), 0, 72, 144, 216, 288);
    private static final LaneGeometry GEOMETRY = new LaneGeometry(640, 256, 320, 192, 0, 2);

    final PlcProgram plc;
    final Map<Long, CommandWord> ejected = new TreeMap<>();
    final List<Alarm> alarms = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    /** Carriers that were packed on a word made from another carrier's pictures, or on none. */
    final List<Long> wronglyPacked = new ArrayList<>();

    double carriersASecond = 8;
    boolean isLinkUp = true;
    boolean isPlcRunning = true;
    int pulsesToMiss;
    int spuriousFrames;
    long detectionNanos = 20_000_000;
    double writeLossShare;
    long recordingFrames = Long.MAX_VALUE;
    double position;
    int echoes;

    private final LanePlan plan;
    private final Random random;
    private final Map<Long, Long> positionAtNanos = new HashMap<>();
    private final Map<Long, Decision> decisions = new HashMap<>();
    private final NavigableMap<Long, List<CameraEvent>> events = new TreeMap<>();
    private Controller controller;
    private long nanos;
    private int take;
    private long frame;

    FakeClockLine(long startPosition, int plcFramesPerCarrier, boolean isRecording, long seed) {
        plan = new LanePlan(
                1,
                new Strip(new Box(0, 0, 640, 256), Travel.RIGHT, 0.625),
                GEOMETRY,
                Tag.Lane.of(1, 16),
                12,
                isRecording);
        position = (double) startPosition;
        plc = new PlcProgram(new PlcProgram.Layout(1, 16, 12, plcFramesPerCarrier, FALLBACK), startPosition, 1, this);
        random = new Random(seed);
        restartDaemon();
    }

    void restartDaemon() {
        controller = new Controller(List.of(plan), Config.defaultProgram(), this);
        events.clear();
        take = 0;
    }

    long state() {
        return plc.get(plan.tags().state());
    }

    void run(double seconds) {
        for (long end = nanos + (long) (seconds * 1e9); nanos < end; nanos += TICK_NANOS) {
            position += carriersASecond * 256 * TICK_NANOS / 1e9;
            if (isPlcRunning) {
                plc.scan((long) position, nanos);
            }
            if (nanos % (3 * TICK_NANOS) == 0) {
                cycle();
            }
        }
    }

    private void cycle() {
        LaneController lane = controller.lanes().get(0);
        if (!isLinkUp) {
            controller.linkLost("cut");
            return;
        }
        Reading reading = new Reading(
                controller.tagsToRead().stream().collect(Collectors.toMap(tag -> tag, plc::get)),
                nanos + 1000,
                nanos + 2000);
        Map<Long, List<CameraEvent>> due = events.headMap(nanos + 1000, true);
        due.values().forEach(list -> list.forEach(lane::accept));
        due.clear();
        Controller.Output output = controller.step(reading);
        output.decisions().forEach(decision -> decisions.put(decision.carrier() & 0xffffff, decision));
        Map<Boolean, List<Tag>> isLost = output.writes().keySet().stream()
                .collect(Collectors.partitioningBy(tag -> random.nextDouble() < writeLossShare));
        isLost.get(false).forEach(tag -> plc.set(tag, output.writes().get(tag)));
        if (!isLost.get(true).isEmpty()) {
            controller.linkLost("refused");
        }
        if (lane.cameraOrder().take() > take) {
            take = lane.cameraOrder().take();
            frame = 0;
            post(0, new CameraEvent.Drained(take));
        }
    }

    private void post(long delayNanos, CameraEvent event) {
        events.computeIfAbsent(nanos + delayNanos, at -> new ArrayList<>()).add(event);
    }

    @Override
    public void triggerCamera(int lane, long truePosition, long ignored) {
        if (pulsesToMiss > 0) {
            pulsesToMiss--;
            return;
        }
        for (; spuriousFrames > 0; spuriousFrames--) {
            expose(truePosition);
        }
        expose(truePosition);
    }

    private void expose(long truePosition) {
        if (frame >= recordingFrames) {
            post(0, new CameraEvent.Ended(take, frame));
            return;
        }
        long number = frame++;
        long exposed = nanos + positionAtNanos.size() % 900;
        positionAtNanos.put(exposed, truePosition);
        View side = SIDES.get((int) (number % SIDES.size()));
        View view = new View(
                number,
                side.outline(),
                side.diameterMm(),
                side.lengthMm(),
                side.volumeMm3(),
                side.bend(),
                side.stemAngleDeg(),
                side.stemMm(),
                List.of(),
                side.skin());
        List<Look<View>> looks = GEOMETRY.carriersIn(number)
                .mapToObj(carrier ->
                        new Look<>(carrier, number, exposed, GEOMETRY.centreX(carrier, number), 1, false, view))
                .toList();
        post(0, new CameraEvent.Exposed(take, number, exposed));
        post(detectionNanos + random.nextInt(80_000_000), new CameraEvent.Seen(take, number, looks, false));
    }

    @Override
    public void eject(int lane, long carrier, CommandWord word) {
        assertThat(ejected.put(carrier, word)).isNull();
        Decision decision = decisions.remove(carrier & 0xffffff);
        boolean isOwn = decision != null
                && decision.word().equals(word)
                && decision.looks().stream()
                        .allMatch(look -> Math.abs(positionAtNanos.get(look.frameNanos()) / 256.0
                                        - (look.centreX() - 320) / 192
                                        - carrier)
                                < 0.1);
        if (word.outlet() != FALLBACK && !isOwn) {
            wronglyPacked.add(carrier);
        }
    }

    /** The share of the carriers that are packed among those that pass the datum in the next seconds. */
    double sharePacked(double seconds) {
        long first = (long) position / 256 + 1;
        run(seconds);
        long last = (long) position / 256;
        run(20 / carriersASecond);
        return LongStream.rangeClosed(first, last)
                        .filter(carrier -> ejected.get(carrier).outlet() != FALLBACK)
                        .count()
                / (last - first + 1.0);
    }

    @Override
    public void echoed(int lane, CommandWord word) {
        echoes++;
    }

    @Override
    public void alarm(int lane, Alarm alarm) {
        alarms.add(alarm);
    }

    @Override
    public void stateChanged(int lane, LaneState state, String note) {
        notes.add(note);
    }
}
