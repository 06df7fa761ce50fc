package pearsort.line;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import pearsort.Fixtures;
import pearsort.camera.Camera;
import pearsort.camera.Frame;
import pearsort.detect.Detection;
import pearsort.measure.ExactViews;
import pearsort.measure.View;
import pearsort.picture.Box;
import pearsort.picture.Picture;
import pearsort.sim.render.Variety;
import pearsort.track.Exposure;
import pearsort.track.LaneGeometry;
import pearsort.track.Shutter;
import pearsort.track.Sight;
import pearsort.track.Sighting;
import pearsort.track.Sync;

/**
 * Stands in for a camera's thread and the detectors, under a fake clock. It shows a sound pear on every carrier, where that
 * carrier really is, and remembers where the belt really was for each frame.
 */
final class FakeCamera implements Camera {
    private static final Picture STRIP = Picture.black(640, 256);
    private static final View SIDE =
            ExactViews.rolling(Fixtures.pear(Variety.WILLIAMS, 68, 1), 0).get(0);

    int pulsesToMiss;
    int spuriousFrames;
    boolean isUnplugged;
    long detectionNanos = 20_000_000;
    /** How much later than its exposure a frame is stamped. */
    long lateNanos;

    long recordingFrames = Long.MAX_VALUE;
    Alarm flaw;

    private final boolean isRecording;
    private final Random random;
    private final IdentityHashMap<Sight, Double> truePositions = new IdentityHashMap<>();
    private final Deque<Sight> remembered = new ArrayDeque<>();
    private final NavigableMap<Long, List<CameraEvent>> events = new TreeMap<>();
    private final Deque<double[]> buffered = new ArrayDeque<>();
    private List<Viewpoint> viewpoints = List.of();
    private Shutter shutter;
    private int take;
    private long frames;

    FakeCamera(boolean isRecording, long seed) {
        this.isRecording = isRecording;
        random = new Random(seed);
    }

    void forgetDaemon() {
        events.clear();
        take = 0;
    }

    void expose(double position, long nanos) {
        if (pulsesToMiss > 0) {
            pulsesToMiss--;
        } else if (!isUnplugged) {
            for (spuriousFrames++; spuriousFrames > 0; spuriousFrames--) {
                buffered.add(new double[] {position, (double) (nanos + lateNanos + random.nextInt(900))});
            }
        }
    }

    /** What {@link CameraFeed} does between two cycles. */
    void serve(Mounting mounting, Eye eye, long nanos) {
        CameraOrder order = eye.order();
        if (order.take() > take) {
            take = order.take();
            viewpoints = mounting.restart();
            shutter = new Shutter(mounting.sync());
            post(
                    nanos,
                    isUnplugged
                            ? new CameraEvent.Failed(take, "Unplugged.")
                            : new CameraEvent.Drained(take, viewpoints));
        }
        if (order.take() == 0 || (order.motion() == null && !mounting.sync().isTriggered())) {
            buffered.clear();
        }
        while (order.motion() != null && !buffered.isEmpty() && buffered.element()[1] <= (double) nanos) {
            double[] frame = buffered.remove();
            if (frames >= recordingFrames) {
                post(nanos, new CameraEvent.Ended(take));
            } else {
                shutter.admit(new Frame(frames++, (long) frame[1], STRIP), order.motion())
                        .ifPresent(exposure -> look(exposure, frame[0], nanos));
            }
        }
        deliver(eye, nanos);
    }

    /** Returns whether there was anything to tell. */
    boolean deliver(Eye eye, long nanos) {
        boolean hasNews = false;
        while (!events.isEmpty() && events.firstKey() <= nanos) {
            events.pollFirstEntry().getValue().forEach(eye::accept);
            hasNews = true;
        }
        return hasNews;
    }

    private void look(Exposure exposure, double position, long nanos) {
        post(nanos, new CameraEvent.Exposed(take, exposure));
        for (Viewpoint viewpoint : viewpoints) {
            LaneGeometry lane = viewpoint.geometry();
            List<Detection> pears = LongStream.rangeClosed((long) position - 5, (long) position + 3)
                    .mapToObj(carrier -> Box.around(lane.centreX(carrier, position), 128, 110, 140))
                    .filter(box -> box.shareInside(STRIP.bounds()) > 0.99)
                    .map(box -> new Detection("pear", 0.9, box, Map.of()))
                    .toList();
            Sight sight =
                    new Sight(viewpoint.outlook().camera(), exposure.nanos(), exposure.step(), STRIP, List.of(), pears);
            remember(sight, position);
            post(
                    nanos + detectionNanos + random.nextInt(80_000_000),
                    flaw == null
                            ? new CameraEvent.Seen(
                                    take,
                                    exposure.number(),
                                    viewpoint.outlook(),
                                    Sighting.of(sight, fruit -> isMeasured(exposure) ? SIDE : null),
                                    false)
                            : new CameraEvent.Flawed(take, exposure.number(), viewpoint.outlook(), flaw));
        }
    }

    /** Matching one view with the next is most of a verdict's cost, and no part of what is tested here. */
    private boolean isMeasured(Exposure exposure) {
        Viewpoint first = viewpoints.get(0);
        return first.outlook().settings().sync().mode() != Sync.Mode.TRIGGER
                || exposure.number() % first.looksDue() == 0;
    }

    private void remember(Sight sight, double position) {
        truePositions.put(sight, position);
        remembered.add(sight);
        if (remembered.size() > 2000) {
            truePositions.remove(remembered.remove());
        }
    }

    /** Null if the sight is another camera's. */
    Double truePositionOf(Sight sight) {
        return truePositions.get(sight);
    }

    private void post(long nanos, CameraEvent event) {
        events.computeIfAbsent(nanos, at -> new ArrayList<>()).add(event);
    }

    @Override
    public void restart() {
        buffered.clear();
        frames = 0;
    }

    @Override
    public Optional<Frame> poll(long pulses) {
        throw new UnsupportedOperationException("Frames come through serve");
    }

    @Override
    public int width() {
        return 640;
    }

    @Override
    public int height() {
        return 256;
    }

    @Override
    public boolean isRecording() {
        return isRecording;
    }

    @Override
    public boolean hasEnded() {
        return false;
    }

    @Override
    public void close() {
        buffered.clear();
    }
}
