package pearsort.camera.genicam;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import pearsort.picture.Depth;
import pearsort.picture.Mats;
import pearsort.picture.Picture;

/** The layouts of pixels that can be read, by their GenICam names and codes, in the order of preference. */
public enum PixelFormat {
    // GenICam names a mosaic from its first row, and OpenCV from its second.
    BAYER_RG("BayerRG8", 0x01080009, 1, opencv_imgproc.COLOR_BayerBG2BGR),
    BAYER_GR("BayerGR8", 0x01080008, 1, opencv_imgproc.COLOR_BayerGB2BGR),
    BAYER_GB("BayerGB8", 0x0108000a, 1, opencv_imgproc.COLOR_BayerGR2BGR),
    BAYER_BG("BayerBG8", 0x0108000b, 1, opencv_imgproc.COLOR_BayerRG2BGR),
    RGB("RGB8", 0x02180014, 3, opencv_imgproc.COLOR_RGB2BGR),
    BGR("BGR8", 0x02180015, 3, -1),
    MONO("Mono8", 0x01080001, 1, opencv_imgproc.COLOR_GRAY2BGR),
    DEPTH("Coord3D_C16", 0x011000b8, 2, -1);

    final int code;
    final int bytes;
    private final String genicamName;
    private final int conversion;

    PixelFormat(String genicamName, int code, int bytes, int conversion) {
        this.genicamName = genicamName;
        this.code = code;
        this.bytes = bytes;
        this.conversion = conversion;
    }

    /** Older cameras say RGB8Packed. */
    public static Optional<PixelFormat> named(String name) {
        return Arrays.stream(values())
                .filter(format -> format.genicamName.equalsIgnoreCase(name.replaceFirst("(?i)Packed$", "")))
                .findFirst();
    }

    static Optional<PixelFormat> withCode(int code) {
        return Arrays.stream(values()).filter(format -> format.code == code).findFirst();
    }

    public static String names() {
        return Arrays.stream(values()).map(format -> format.genicamName).collect(Collectors.joining(", "));
    }

    /** @param rows with no padding */
    Picture toPicture(byte[] rows, int width, int height) {
        if (this == DEPTH) {
            Depth depth = Depth.unknown(width, height);
            ByteBuffer.wrap(rows).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(depth.millimetres());
            return Picture.of(depth);
        }
        if (conversion < 0) {
            return new Picture(width, height, rows);
        }
        return Mats.scoped(() -> {
            Mat bgr = new Mat();
            opencv_imgproc.cvtColor(Mats.of(rows, width, height, opencv_core.CV_8UC(bytes)), bgr, conversion);
            return Mats.toPicture(bgr);
        });
    }
}
