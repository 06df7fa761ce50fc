package pearsort.camera.genicam;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import pearsort.picture.Depth;

class PixelFormatTest {
    @Test
    void anOlderNameIsKnownInAnyCase() {
        assertThat(PixelFormat.named("rgb8PACKED")).contains(PixelFormat.RGB);
    }

    @Test
    void coord3dIsSixteenBitsWithTheLowByteFirst() {
        Depth depth = PixelFormat.named("Coord3D_C16")
                .orElseThrow()
                .toPicture(new byte[] {(byte) 0xbc, 2, 0, (byte) 0x90}, 2, 1)
                .depth();
        assertThat(List.of(requireNonNull(depth).at(0, 0), depth.at(1, 0))).containsExactly(700, 0x9000);
    }
}
