package pearsort.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Fixtures;
import pearsort.support.InputException;

class PictureTest {
    @Property(tries = 60, seed = "1")
    void aBoxFollowsItsPixelsThroughAnyQuarterTurnAndMirror(
            @ForAll @IntRange(max = 3) int turns,
            @ForAll boolean mirrored,
            @ForAll @IntRange(max = 30) int x,
            @ForAll @IntRange(max = 20) int y) {
        Picture picture = Picture.black(40, 30);
        for (int row = y; row < y + 6; row++) {
            Arrays.fill(picture.bgr(), (row * 40 + x) * 3, (row * 40 + x + 9) * 3, (byte) 255);
        }
        Affine map = Affine.of(mirrored ? -1 : 1, 1, turns * Math.PI / 2).moving(20, 15, 32, 32);
        Picture moved = map.apply(picture, 64, 64, 0);
        Box box = map.apply(new Box(x, y, x + 9, y + 6));
        for (int i = 0; i < 64 * 64; i++) {
            int row = i / 64;
            assertThat(moved.at(i % 64, row, 0)).isEqualTo(box.contains(i % 64 + 0.5, row + 0.5) ? 255 : 0);
        }
    }

    @Test
    void overlapIsCommonAreaOverJointArea() {
        assertThat(new Box(0, 0, 4, 2).iou(new Box(2, 0, 6, 2))).isCloseTo(1 / 3.0, within(1e-12));
        assertThat(new Box(0, 0, 1, 1).iou(new Box(2, 2, 3, 3))).isZero();
    }

    @Test
    void aFolderIsListedAsPeopleNumberIt(@TempDir Path folder) throws IOException {
        for (String name : List.of("f10.JPG", "f2.png", "f1.jpeg", "notes.txt", "._f1.jpeg")) {
            Files.createFile(folder.resolve(name));
        }
        assertThat(PictureFiles.list(folder))
                .extracting(file -> file.getFileName().toString())
                .containsExactly("f1.jpeg", "f2.png", "f10.JPG");
    }

    @Test
    void aPictureThatIsCutShortIsRefused(@TempDir Path folder) throws IOException {
        Picture noise = SensorNoise.add(Fixtures.grey(200, 200, 128), 30, new SplittableRandom(1));
        for (byte[] whole : List.of(PictureFiles.jpeg(noise, 90), PictureFiles.png(noise))) {
            Path file = Files.write(folder.resolve("half.jpg"), Arrays.copyOf(whole, whole.length / 2));
            assertThatThrownBy(() -> PictureFiles.read(file))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("half.jpg");
        }
    }

    @Test
    void aNeutralColourShiftChangesNothing() {
        Picture noise = SensorNoise.add(Fixtures.grey(20, 20, 128), 40, new SplittableRandom(1));
        assertThat(new ColourShift(1, 0, 0, 1, 0, 1).apply(noise).bgr()).isEqualTo(noise.bgr());
    }
}
