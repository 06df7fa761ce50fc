package pearsort.camera;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.picture.Picture;
import pearsort.support.InputException;

/** Plays a video file or a folder as a triggered camera would deliver it: frame k at pulse k. */
public final class Recording implements Camera {
    /** @param loops whether it plays again at its end */
    public record Settings(Path path, boolean loops) implements Source {
        @Override
        public Camera open() {
            return new Recording(path, loops);
        }

        @Override
        public Source runningFree() {
            return new Settings(path, true);
        }
    }

    private static final Logger LOG = LoggerFactory.getLogger(Recording.class);

    private final Path path;
    private final boolean loops;
    private final Function<Path, Reel> opener;
    private final int width;
    private final int height;
    private final Set<String> reported = new HashSet<>();
    private Reel reel;
    private long next;
    private boolean ended;

    /** @throws InputException if no picture can be read from it */
    public Recording(Path path, boolean loops) {
        this(path, loops, Reel::open);
    }

    Recording(Path path, boolean loops, Function<Path, Reel> opener) {
        this.opener = opener;
        this.path = path;
        this.loops = loops;
        try (Reel trial = opener.apply(path)) {
            Picture first = firstPicture(trial, path);
            width = first.width();
            height = first.height();
        }
        reel = opener.apply(path);
    }

    private static Picture firstPicture(Reel reel, Path path) {
        while (true) {
            try {
                return reel.next()
                        .orElseThrow(
                                () -> new InputException(
                                        path
                                                + ": there is no readable picture in this recording; name a video or a folder of pictures."));
            } catch (Reel.LostPicture e) {
                LOG.debug("Looking past an unreadable picture, which is reported when it is played", e);
            }
        }
    }

    @Override
    public void restart() {
        rewind();
        next = 0;
        ended = false;
    }

    private void rewind() {
        reel.close();
        reel = opener.apply(path);
    }

    @Override
    public Optional<Frame> poll(long pulses) {
        if (ended || next >= pulses) {
            return Optional.empty();
        }
        long nanos = System.nanoTime();
        Optional<Picture> picture;
        try {
            picture = reel.next();
            if (picture.isEmpty() && loops) {
                rewind();
                picture = reel.next();
            }
        } catch (Reel.LostPicture e) {
            return lost(nanos, String.valueOf(e.getMessage()));
        }
        ended = picture.isEmpty();
        if (picture.filter(found -> found.width() != width || found.height() != height)
                .isPresent()) {
            return lost(
                    nanos,
                    path + ": some pictures are not " + width + " x " + height
                            + " like the first; remove or resize them.");
        }
        return picture.map(found -> new Frame(next++, nanos, found));
    }

    private Optional<Frame> lost(long nanos, String why) {
        if (reported.add(why)) {
            LOG.warn(why);
        }
        return Optional.of(new Frame(next++, nanos, null));
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public boolean isRecording() {
        return true;
    }

    @Override
    public boolean hasEnded() {
        return ended;
    }

    @Override
    public void close() {
        reel.close();
    }
}
