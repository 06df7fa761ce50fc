package pearsort.picture;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Keeps decoded pictures until they have half the heap. None is dropped to make room: they are drawn at random, so one
 * is as good to keep as another. Any thread may use it.
 */
public final class PictureCache {
    private final Map<Path, LabelledPicture> kept = new ConcurrentHashMap<>();
    private final AtomicLong bytesLeft;

    public PictureCache() {
        this(Runtime.getRuntime().maxMemory() / 2);
    }

    PictureCache(long mostBytes) {
        bytesLeft = new AtomicLong(mostBytes);
    }

    public Optional<LabelledPicture> find(Path file) {
        return Optional.ofNullable(kept.get(file));
    }

    /** Keeps it if there is room, and gives it back. */
    public LabelledPicture offer(Path file, LabelledPicture scene) {
        Depth depth = scene.picture().depth();
        long bytes =
                scene.picture().bgr().length + (depth == null ? 0 : (long) Short.BYTES * depth.millimetres().length);
        if (bytesLeft.addAndGet(-bytes) >= 0) {
            kept.put(file, scene);
        }
        return scene;
    }

    public LabelledPicture get(Path file, Supplier<LabelledPicture> reader) {
        return find(file).orElseGet(() -> offer(file, reader.get()));
    }
}
