package pearsort.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import pearsort.picture.Picture;

/** Opens and reads cameras as the line does. */
public final class Cameras {
    public static final Duration PATIENCE = Duration.ofSeconds(30);

    private Cameras() {}

    /** @param keys of a camera, as between the braces of a config */
    public static Source source(boolean isTriggered, String keys) {
        return pearsort.config.Sources.read(isTriggered, keys);
    }

    public static Camera started(Source source) {
        Camera camera = source.open();
        restartWhenItAnswers(camera);
        return camera;
    }

    public static void restartWhenItAnswers(Camera camera) {
        await().atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .ignoreException(CameraException.class)
                .untilAsserted(camera::restart);
    }

    public static Frame next(Camera camera) {
        return await().atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(2))
                .until(() -> camera.poll(Long.MAX_VALUE), Optional::isPresent)
                .orElseThrow();
    }

    public static Frame nextWhole(Camera camera) {
        return Stream.generate(() -> next(camera))
                .limit(1000)
                .filter(frame -> frame.picture() != null)
                .findFirst()
                .orElseThrow();
    }

    /** Polls until it throws, and gives the message. */
    public static String failureOf(Camera camera) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try {
            while (System.nanoTime() < deadline) {
                camera.poll(0);
                LockSupport.parkNanos(2_000_000);
            }
        } catch (CameraException e) {
            return e.getMessage();
        }
        throw new AssertionError("The camera never failed");
    }

    public static Picture plain(int width, int height, int red, int green, int blue) {
        Picture picture = Picture.black(width, height);
        int[] bgr = {blue, green, red};
        for (int i = 0; i < picture.bgr().length; i++) {
            picture.bgr()[i] = (byte) bgr[i % 3];
        }
        return picture;
    }

    public static void assertColour(Picture picture, int x, int y, int tolerance, int... rgb) {
        for (int channel = 0; channel < 3; channel++) {
            assertThat(picture.at(x, y, channel))
                    .as("channel %d", channel)
                    .isCloseTo(rgb[2 - channel], within(tolerance));
        }
    }
}
