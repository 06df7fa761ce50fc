package pearsort.camera;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Needs;
import pearsort.picture.Picture;
import pearsort.support.Threads;

@Tag("long")
class ReconnectTest {
    private static final int RTSP_CAMERAS = 5;

    @Test
    void twoHundredReconnectsOfEachKindLeaveMemoryThreadsAndFilesAsTheyWere(@TempDir Path folder) throws Exception {
        Needs.program("arv-fake-gv-camera-0.8");
        Needs.program("mediamtx");
        List<long[]> uses = OwnProcess.run(folder, List.of(), Inside.class)
                .lines()
                .filter(line -> line.startsWith("uses "))
                .peek(line -> System.out.println("FIGURE kB, threads, files: " + line))
                .map(line -> Arrays.stream(line.split(" "))
                        .skip(1)
                        .mapToLong(Long::parseLong)
                        .toArray())
                .toList();
        assertThat((double) uses.get(1)[0]).as("resident kB").isLessThan(1.1 * uses.get(0)[0]);
        assertThat(uses.get(1)[1]).as("threads").isLessThan(uses.get(0)[1] + 15);
        assertThat(uses.get(1)[2]).as("open files").isLessThan(uses.get(0)[2] + 15);
    }

    static final class Inside {
        public static void main(String[] args) throws IOException {
            Picture picture = Cameras.plain(640, 256, 200, 120, 40);
            try (SimulatedGigE gige = new SimulatedGigE();
                    RtspServer server = new RtspServer(Path.of(args[0]));
                    RtspCable cable = new RtspCable(server.port())) {
                gige.show(() -> picture);
                server.publish(640, 256, 20, 4, nanos -> picture);
                Source genicam =
                        Cameras.source(false, "source: 'genicam:127.0.0.1', region: {width: 640, height: 256}");
                List<Camera> streams = Stream.generate(
                                () -> Cameras.started(Cameras.source(false, "source: '" + cable.url() + "'")))
                        .limit(RTSP_CAMERAS)
                        .toList();
                for (int reconnects : new int[] {15, 200}) {
                    // Noticing a lost GigE camera takes seconds, so it is closed instead, which frees the same things.
                    CompletableFuture<Void> other = CompletableFuture.runAsync(() -> IntStream.range(0, reconnects)
                            .forEach(i -> {
                                try (Camera camera = Cameras.started(genicam)) {
                                    Cameras.nextWhole(camera);
                                }
                            }));
                    for (int i = 0; i < reconnects / RTSP_CAMERAS; i++) {
                        cable.reset();
                        streams.stream()
                                .map(camera -> CompletableFuture.runAsync(
                                        () -> {
                                            Cameras.failureOf(camera);
                                            Cameras.restartWhenItAnswers(camera);
                                            Cameras.nextWhole(camera);
                                        },
                                        task -> Threads.start("reconnect", task)))
                                .toList()
                                .forEach(CompletableFuture::join);
                    }
                    other.join();
                    System.out.println("uses " + status("VmRSS") + " " + status("Threads") + " "
                            + new File("/proc/self/fd").list().length);
                }
            }
        }

        private static String status(String key) throws IOException {
            return Files.readString(Path.of("/proc/self/status")).replaceAll("(?s).*" + key + ":\\s*(\\d+).*", "$1");
        }

        private Inside() {}
    }
}
