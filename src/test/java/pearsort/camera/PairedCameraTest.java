package pearsort.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pearsort.picture.Depth;
import pearsort.picture.Picture;

class PairedCameraTest {
    private static final long MS = 1_000_000;

    /** A live camera with these frames waiting. */
    private record Waiting(
            Deque<Frame> frames,
            @Override int width,
            @Override int height,
            @Override boolean isRecording,
            @Override boolean hasEnded)
            implements Camera {
        Waiting() {
            this(new ArrayDeque<>(), 2, 2, false, false);
        }

        @Override
        public void restart() {
            frames.clear();
        }

        @Override
        public Optional<Frame> poll(long pulses) {
            return Optional.ofNullable(frames.poll());
        }

        @Override
        public void close() {}
    }

    private final Waiting colour = new Waiting();
    private final Waiting depth = new Waiting();
    private final AtomicLong now = new AtomicLong();
    private final Camera pair = new PairedCamera(colour, depth, 0.5, now::get);

    private void exposeDepth(long millis, int units) {
        depth.frames().add(new Frame(0, millis * MS, Picture.of(new Depth(1, 1, new short[] {(short) units}))));
    }

    private Optional<Integer> nextDistance() {
        return Optional.ofNullable(pair.poll(9).orElseThrow().picture())
                .map(Picture::depth)
                .map(map -> map.at(1, 1));
    }

    @Test
    void aFrameGetsTheDepthOfItsOwnMomentOrIsLost() {
        IntStream.range(0, 5).forEach(i -> colour.frames().add(new Frame(i, 100 * MS * i, Picture.black(2, 2))));
        exposeDepth(-100, 999);
        exposeDepth(2, 1400);
        exposeDepth(199, 1200);
        assertThat(nextDistance()).contains(700);
        assertThat(nextDistance()).as("the depth camera missed this pulse").isEmpty();
        assertThat(nextDistance()).contains(600);
        now.set(350 * MS);
        assertThat(pair.poll(9)).as("its depth may still come").isEmpty();
        exposeDepth(300, 1000);
        assertThat(nextDistance()).contains(500);
        now.set(600 * MS);
        assertThat(nextDistance()).isEmpty();
    }

    @Test
    void aSecondColourCameraIsNoDepthSource() {
        Stream.of(colour, depth).forEach(camera -> camera.frames().add(new Frame(0, 0, Picture.black(2, 2))));
        assertThatThrownBy(() -> pair.poll(1)).hasMessageContaining("Coord3D_C16");
    }
}
