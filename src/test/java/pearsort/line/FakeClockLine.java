package pearsort.line;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import pearsort.camera.Source;
import pearsort.camera.Travel;
import pearsort.config.Config;
import pearsort.detect.ModelSettings;
import pearsort.detect.Tta;
import pearsort.measure.View;
import pearsort.plc.CommandWord;
import pearsort.plc.LaneState;
import pearsort.plc.Tag;
import pearsort.sim.plc.PlcProgram;
import pearsort.sim.plc.PlcServer;
import pearsort.track.Look;
import pearsort.track.Sync;

/** The real controller against the real simulated PLC, under a fake clock. Only the wire and the cameras are stand-ins. */
final class FakeClockLine implements PlcProgram.Machine, LineObserver {
    static final int FALLBACK = 4;
    private static final long TICK_NANOS = 5_000_000;
    private static final long CYCLE_NANOS = 3 * TICK_NANOS;
    private static final long RECONNECT_NANOS = 500_000_000;
    private static final long FREE_FRAME_NANOS = 25_000_000;

    final PlcProgram plc;
    final FakeWire wire;
    final List<FakeCamera> cameras;
    /** The last words that the PLC acted on, for each lane. */
    final List<NavigableMap<Long, CommandWord>> ejected = new ArrayList<>();

    final Set<Alarm> alarms = new HashSet<>();
    final Set<String> notes = new LinkedHashSet<>();
    /** Carriers that were packed on a word made from another carrier's pictures, in another epoch, or on none. */
    final List<Long> wronglyPacked = new ArrayList<>();

    double carriersASecond = 8;
    boolean isPlcRunning = true;
    FakeWire.Rule brokenRule;
    Diversion diversion;
    double position;
    long carriers;
    long packed;
    long written;
    long writtenBetweenReadings;
    long echoed;
    long unconfirmed;
    long unsorted;

    private final LineSettings settings;
    private final List<Mounting> mountings;
    /** By lane and carrier: the words that were made from that carrier's own pictures. */
    private final List<NavigableMap<Long, CommandWord>> ownWords = new ArrayList<>();

    private Controller controller;
    private long nanos;
    private long connectNanos;
    private boolean hasReading;
    private double highWater;

    static CameraSettings on(FakeCamera camera, Sync sync, double offsetCarriers, Part part) {
        return new CameraSettings(new Plug(camera), 0.625, Travel.RIGHT, null, 320, offsetCarriers, sync, part, "");
    }

    private record Plug(FakeCamera open) implements Source {}

    static FakeClockLine ofOneLane(long startPosition, Sync sync, boolean isRecording, long seed) {
        return new FakeClockLine(
                startPosition,
                2,
                12,
                seed,
                LaneSettings.of(on(new FakeCamera(isRecording, seed), sync, 0, Part.ALONE)));
    }

    FakeClockLine(long startPosition, int plcFramesPerCarrier, int latchCarrier, long seed, LaneSettings... lanes) {
        settings = new LineSettings(
                ModelSettings.of(null),
                Tta.OFF,
                120,
                latchCarrier,
                PlcServer.settingsAt(0, 16),
                List.of(lanes),
                Config.defaultProgram().forOneSide());
        mountings = Mounting.openAll(settings, camera -> {});
        cameras = mountings.stream()
                .map(mounting -> (FakeCamera) mounting.camera())
                .toList();
        position = (double) startPosition;
        highWater = position;
        plc = new PlcProgram(
                new PlcProgram.Layout(lanes.length, 16, latchCarrier, plcFramesPerCarrier, FALLBACK),
                startPosition,
                1,
                this);
        wire = new FakeWire(plc, seed);
        for (int i = 0; i < lanes.length; i++) {
            ejected.add(new TreeMap<>());
            ownWords.add(new TreeMap<>());
        }
        restartDaemon();
    }

    FakeCamera camera() {
        return cameras.get(0);
    }

    void restartDaemon() {
        controller = new Controller(settings, mountings, () -> new Orders(settings.program(), 0, "", diversion), this);
        hasReading = false;
        cameras.forEach(FakeCamera::forgetDaemon);
        wire.dropSession();
    }

    long state(int lane) {
        return plc.get(Tag.Lane.of(lane, 0).state());
    }

    void run(double seconds) {
        for (long end = nanos + (long) (seconds * 1e9); nanos < end; nanos += TICK_NANOS) {
            position += carriersASecond * 256 * TICK_NANOS / 1e9;
            if (isPlcRunning) {
                scan();
            }
            for (int i = 0; nanos % FREE_FRAME_NANOS == 0 && i < cameras.size(); i++) {
                if (!mountings.get(i).sync().isTriggered()) {
                    cameras.get(i).expose(position / 256, nanos);
                }
            }
            wire.tick(nanos);
            if (nanos % CYCLE_NANOS == 0) {
                cycle();
            } else if (hasReading && wire.isUp && hearCameras()) {
                write(controller.proceed());
            }
        }
    }

    private void scan() {
        long latching = (long) position / 256 - settings.latchCarrier();
        if (brokenRule != null && (long) position / 256 > (long) highWater / 256) {
            wire.waive(brokenRule, Tag.Lane.of(1, 16).command(latching), latching);
        }
        highWater = Math.max(highWater, position);
        plc.scan((long) position, nanos);
    }

    private void cycle() {
        for (int i = 0; i < cameras.size(); i++) {
            cameras.get(i).serve(mountings.get(i), controller.eyes().get(i), nanos);
        }
        if (nanos < connectNanos) {
            return;
        }
        if (wire.isUp) {
            hasReading = true;
            write(controller.step(wire.read(controller.tagsToRead(), nanos)));
        } else {
            loseLink();
        }
    }

    private boolean hearCameras() {
        boolean hasNews = false;
        for (int i = 0; i < cameras.size(); i++) {
            hasNews |= cameras.get(i).deliver(controller.eyes().get(i), nanos);
        }
        return hasNews;
    }

    private void loseLink() {
        hasReading = false;
        controller.linkLost("Lost.");
        wire.dropSession();
        connectNanos = nanos + RECONNECT_NANOS;
    }

    private void write(Controller.Output output) {
        for (Decision decision : output.decisions()) {
            // The daemon's carrier numbers start from the wrapped Position at each connect.
            long carrier = decision.carrier() + (Math.round((position / 256 - decision.carrier()) / (1 << 24)) << 24);
            if (!decision.word().reject()
                    && decision.looks().stream().allMatch(look -> shows(carrier, look, decision.lane()))) {
                ownWords.get(decision.lane() - 1).put(carrier, decision.word());
            }
        }
        if (!wire.write(controller, output, nanos)) {
            loseLink();
        }
    }

    private boolean shows(long carrier, Look<View> look, int lane) {
        CameraSettings camera =
                settings.lanes().get(lane - 1).cameras().get(look.sight().camera() - 1);
        double truly = ((FakeCamera) camera.source().open()).truePositionOf(look.sight());
        return look.view() == null
                || Math.round(truly - camera.offsetCarriers() - (look.centreX() - 320) / 192 - look.offset())
                        == carrier;
    }

    @Override
    public void triggerCamera(int lane, long truePosition, long ignored) {
        for (int i = 0; i < cameras.size(); i++) {
            Mounting mounting = mountings.get(i);
            if (mounting.sync().isTriggered() && mounting.outlooks().get(0).lane() == lane) {
                cameras.get(i).expose(truePosition / 256.0, nanos);
            }
        }
    }

    @Override
    public void eject(int lane, long carrier, CommandWord word) {
        NavigableMap<Long, CommandWord> history = ejected.get(lane - 1);
        assertThat(history.put(carrier, word)).isNull();
        CommandWord own = ownWords.get(lane - 1).remove(carrier);
        carriers++;
        if (!word.reject()) {
            packed++;
            if (!word.equals(own)) {
                wronglyPacked.add(carrier);
            }
        }
        if (history.size() > 2000) {
            history.pollFirstEntry();
        }
    }

    /** For each lane, the share that is packed of the carriers that pass the datum in the next seconds. */
    List<Double> sharesPacked(double seconds) {
        long first = (long) highWater / 256 + 1;
        run(seconds);
        long last = (long) position / 256;
        run(20 / carriersASecond);
        return ejected.stream()
                .map(words -> words.subMap(first, true, last, true).values().stream()
                                .filter(word -> !word.reject())
                                .count()
                        / (last - first + 1.0))
                .toList();
    }

    double sharePacked(double seconds) {
        return sharesPacked(seconds).get(0);
    }

    /** Lane 1's words for these carriers. */
    Collection<CommandWord> words(long from, long below) {
        Collection<CommandWord> words = ejected.get(0).subMap(from, below).values();
        assertThat(words).hasSize((int) (below - from));
        return words;
    }

    @Override
    public void written(Decision decision, long at) {
        written++;
        writtenBetweenReadings += at % CYCLE_NANOS == 0 ? 0 : 1;
    }

    @Override
    public void echoed(Decision decision, CommandWord echo) {
        echoed++;
    }

    @Override
    public void unconfirmed(Decision decision) {
        unconfirmed++;
    }

    @Override
    public void unsorted(int lane, long count) {
        unsorted += count;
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
