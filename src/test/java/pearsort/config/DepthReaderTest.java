package pearsort.config;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.Fixtures;
import pearsort.camera.Camera;
import pearsort.camera.Source;
import pearsort.picture.Depth;
import pearsort.picture.DepthFiles;
import pearsort.picture.Picture;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

class DepthReaderTest {
    @TempDir
    Path folder;

    private Source read(String keys) {
        String config = Fixtures.CONFIG.replace("source: lane1.mp4", keys.replace(";", "\n       "));
        return Config.parse(config, folder.resolve("line.yaml"))
                .line()
                .lanes()
                .get(0)
                .cameras()
                .get(0)
                .source();
    }

    private void record(int pictures, int maps) {
        IntStream.range(0, pictures)
                .forEach(i -> Fixtures.png(folder.resolve("colour/" + i + ".png"), Fixtures.grey(8, 4, i)));
        IntStream.range(0, maps)
                .forEach(i -> SafeFiles.write(
                        folder.resolve("range/" + i + ".png"), DepthFiles.png(new Depth(2, 1, new short[] {
                            (short) (4000 + 40 * i), -1
                        }))));
    }

    @Test
    void twoFoldersPlayAsOneCameraInMillimetres() {
        record(2, 2);
        try (Camera camera =
                read("source: colour; depth: {source: range, mmPerUnit: 0.25}").open()) {
            camera.restart();
            for (int i = 0; i < 2; i++) {
                Picture picture = requireNonNull(camera.poll(2).orElseThrow().picture());
                Depth depth = requireNonNull(picture.depth());
                assertThat(List.of(picture.at(0, 0, 0), depth.at(3, 3), depth.at(4, 0)))
                        .containsExactly(i, 1000 + 10 * i, 0);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "source: colour; depth: {source: range} | 2 depth maps for 3 pictures",
                "source: colour; depth: {source: range}; lens: {k1: 0.1, centreX: 1, centreY: 1, unitPixels: 99} | off its depth",
                "source: genicam:127.0.0.1; depth: {source: range} | must be live too"
            })
    void depthThatWouldNotLineUpIsRefused(String keys, String message) {
        record(3, 2);
        assertThatThrownBy(() -> read(keys)).isInstanceOf(InputException.class).hasMessageContaining(message);
    }
}
