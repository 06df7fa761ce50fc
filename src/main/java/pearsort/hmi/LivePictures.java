package pearsort.hmi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import pearsort.grade.Reason;
import pearsort.journal.Drawing;
import pearsort.journal.Snapshot;
import pearsort.line.Decision;
import pearsort.line.LineObserver;
import pearsort.measure.View;
import pearsort.track.Look;
import pearsort.track.Sight;

/**
 * Each camera's live picture. A fruit is judged only once it has left the picture, so while the belt runs, the frame
 * shown is the latest in which every fruit has its verdict. It is encoded once, however many ask, and only if one does.
 */
final class LivePictures implements LineObserver {
    private static final int FRAMES_REMEMBERED = 128;
    private static final long JUDGED_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long ENCODE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** @param frame rises with each new picture of this camera */
    record Live(long frame, long cameras, Snapshot picture) {}

    private record Camera(int lane, int number) {}

    private record Scene(Sight sight, List<Drawing.Mark> marks) {}

    private static final class Feed {
        final NavigableMap<Long, List<Drawing.Mark>> marksByNanos = new TreeMap<>();
        Sight latest;

        @Nullable
        Sight judged;

        long judgedAtNanos;

        Feed(Sight first) {
            latest = first;
        }
    }

    private record Encoded(long sightNanos, long atNanos, Live live) {}

    private final LongSupplier clock;
    private final Map<Camera, Feed> feeds = new HashMap<>();
    /** Under a lock of its own, which the line's threads never take. */
    private final Map<Camera, Encoded> encoded = new HashMap<>();

    LivePictures(LongSupplier clock) {
        this.clock = clock;
    }

    private Feed feedOf(int lane, Sight sight) {
        return feeds.computeIfAbsent(new Camera(lane, sight.camera()), unused -> new Feed(sight));
    }

    @Override
    public synchronized void frameSeen(int lane, Sight sight) {
        Feed feed = feedOf(lane, sight);
        if (sight.nanos() - feed.latest.nanos() > 0) {
            feed.latest = sight;
        }
    }

    @Override
    public synchronized void written(Decision decision, long nanos) {
        Set<Feed> shown = new HashSet<>();
        for (Look<View> look : decision.looks().stream()
                .sorted(Comparator.comparingLong(look -> look.sight().nanos()))
                .toList()) {
            Feed feed = feedOf(decision.lane(), look.sight());
            if (look.fruit() > 0 && decision.verdict().reason() != Reason.EMPTY) {
                feed.marksByNanos
                        .computeIfAbsent(look.sight().nanos(), unused -> new ArrayList<>())
                        .add(Drawing.Mark.of(look, decision.verdict()));
                if (feed.marksByNanos.size() > FRAMES_REMEMBERED) {
                    feed.marksByNanos.pollFirstEntry();
                }
            }
            if (shown.add(feed)) {
                feed.judged = look.sight();
                feed.judgedAtNanos = clock.getAsLong();
            }
        }
    }

    private synchronized Optional<Scene> sceneOf(Camera camera) {
        return Optional.ofNullable(feeds.get(camera)).map(feed -> {
            Sight sight = feed.judged != null && clock.getAsLong() - feed.judgedAtNanos < JUDGED_NANOS
                    ? feed.judged
                    : feed.latest;
            return new Scene(sight, List.copyOf(feed.marksByNanos.getOrDefault(sight.nanos(), List.of())));
        });
    }

    private synchronized long camerasOf(int lane) {
        return feeds.keySet().stream().filter(camera -> camera.lane() == lane).count();
    }

    Optional<Live> live(int lane, int number) {
        Camera camera = new Camera(lane, number);
        return sceneOf(camera).map(scene -> {
            synchronized (encoded) {
                Encoded last = encoded.get(camera);
                if (last == null
                        || (last.sightNanos() != scene.sight().nanos()
                                && clock.getAsLong() - last.atNanos() >= ENCODE_NANOS)) {
                    last = new Encoded(
                            scene.sight().nanos(),
                            clock.getAsLong(),
                            new Live(
                                    last == null ? 1 : last.live().frame() + 1,
                                    camerasOf(lane),
                                    Snapshot.of(scene.sight(), scene.marks())));
                    encoded.put(camera, last);
                }
                return last.live();
            }
        });
    }
}
