package pearsort.picture;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Fixtures;
import pearsort.dataset.Flip;
import pearsort.support.SafeFiles;

class DepthTest {
    /** Each pixel's colour tells its depth, which is too far for a signed number. */
    private static Picture coded(int width, int height) {
        Picture picture = Picture.unlit(width, height);
        for (int i = 0; i < width * height; i++) {
            picture.bgr()[3 * i] = (byte) i;
            requireNonNull(picture.depth()).millimetres()[i] = (short) (40_000 + i);
        }
        return picture;
    }

    @Property(tries = 60, seed = "1")
    void depthStaysWithItsPixelThroughCropsTurnsAndMirrors(
            @ForAll @IntRange(min = 4, max = 15) int width,
            @ForAll @IntRange(min = 4, max = 15) int height,
            @ForAll @IntRange(min = -4, max = 4) int turns) {
        Picture turned = coded(width, height).crop(1, 2, width - 2, height - 2).quarterTurns(turns);
        Picture moved =
                Flip.ACROSS.apply(new LabelledPicture(turned, List.of())).picture();
        for (int i = 0; i < moved.width() * moved.height(); i++) {
            assertThat(requireNonNull(moved.depth()).at(i % moved.width(), i / moved.width()))
                    .isEqualTo(40_000 + moved.at(i % moved.width(), i / moved.width(), 0));
        }
    }

    @Test
    void resizingInventsNoDistanceBetweenAReadingAndAHole() {
        Picture picture = Picture.of(new Depth(2, 2, new short[] {700, 0, 650, 0}));
        assertThat(requireNonNull(picture.resize(7, 5).blur(1).depth()).millimetres())
                .containsOnly(700, 0, 650);
    }

    @Test
    void aFileKeepsSixteenBitsAndAnEightBitOneIsRefused(@TempDir Path folder) {
        Depth depth = requireNonNull(coded(5, 3).depth());
        SafeFiles.write(folder.resolve("a.png"), DepthFiles.png(depth));
        assertThat(DepthFiles.read(folder.resolve("a.png")).millimetres()).isEqualTo(depth.millimetres());
        assertThatThrownBy(() -> DepthFiles.read(Fixtures.png(folder.resolve("b.png"), coded(5, 3))))
                .hasMessageContaining("16-bit");
        assertThatThrownBy(() -> DepthFiles.join(Picture.black(5, 5), depth, "a.png"))
                .hasMessageContaining("align");
    }
}
