package pearsort.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureFilesTest {
    @TempDir
    Path folder;

    private Picture read(BufferedImage image, String format) throws IOException {
        Path file = folder.resolve("a." + format);
        ImageIO.write(image, format, file.toFile());
        return PictureFiles.read(file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "tiff"})
    void whatIsTransparentIsWhiteWhateverLiesUnderIt(String format) throws IOException {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 0x00ff0000);
        image.setRGB(1, 0, 0xff102030);
        assertThat(read(image, format).bgr()).containsExactly(255, 255, 255, 0x30, 0x20, 0x10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "tiff"})
    void sixteenBitsOfGreyBecomeEightOfColour(String format) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_GRAY);
        image.getRaster().setSample(0, 0, 0, 0x4040);
        assertThat(read(image, format).bgr()).containsExactly(0x40, 0x40, 0x40);
    }
}
