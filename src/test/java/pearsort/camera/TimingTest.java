package pearsort.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.bytedeco.opencv.opencv_core.Size;
import org.junit.jupiter.api.Test;
import pearsort.picture.Picture;

class TimingTest {
    private static final long MS = 1_000_000;
    private static final Picture PICTURE = Picture.black(4, 4);

    @Property(tries = 30, seed = "1")
    void aFittedClockShedsJitterAndFollowsDrift(@ForAll long seed, @ForAll @IntRange(min = -150, max = 150) int ppm) {
        RandomGenerator random = new SplittableRandom(seed);
        ClockFit fit = new ClockFit();
        for (long i = 0; i < 3000; i++) {
            long exposed = 7000 * MS + i * 40 * MS;
            long device = (long) (i * 40 * MS * (1 + ppm / 1e6));
            fit.add(device, exposed + (long) (8 * MS * random.nextExponential()));
            if (i > 100) {
                assertThat(fit.local(device) - exposed).isBetween(-MS / 100, 2 * MS);
            }
        }
    }

    @Test
    void aBacklogIsNotTakenForTheClock() {
        ClockFit fit = new ClockFit();
        LongStream.range(0, 100).forEach(i -> fit.add(i * 40 * MS, i * 50 * MS));
        assertThat(fit.local(99 * 40 * MS)).isCloseTo(99 * 40 * MS, within(2 * MS));
    }

    @Test
    void aFrameThatWasOnItsWayAtTheRestartIsNotNumberZero() {
        Inbox inbox = new Inbox(true);
        inbox.restart(100 * MS);
        inbox.put(new Frame(41, 95 * MS, PICTURE));
        inbox.put(new Frame(42, 130 * MS, PICTURE));
        inbox.put(new Frame(44, 170 * MS, PICTURE));
        assertThat(Stream.generate(() -> inbox.take(9000 * MS))
                        .takeWhile(Optional::isPresent)
                        .map(Optional::get))
                .containsExactly(
                        new Frame(0, 130 * MS, PICTURE), new Frame(1, 150 * MS, null), new Frame(2, 170 * MS, PICTURE));
    }

    @Test
    void aCameraThatComesBackWithAnotherSizeIsRefused() {
        AtomicInteger width = new AtomicInteger(640);
        Link.Opener opener = () -> new Link() {
            private final Size size = new Size(width.get(), 256);

            @Override
            public Size size() {
                return size;
            }

            @Override
            public Optional<Frame> next() {
                LockSupport.parkNanos(MS);
                if (width.get() != size.width()) {
                    throw new CameraException("it is gone");
                }
                return Optional.empty();
            }

            @Override
            public void close() {}
        };
        try (Camera camera = Cameras.started(() -> new LiveCamera("one", true, opener))) {
            width.set(320);
            assertThat(Cameras.failureOf(camera)).isEqualTo("Camera one: it is gone.");
            assertThatThrownBy(camera::restart).hasMessageContaining("now 320 x 256 and was 640 x 256");
        }
    }
}
