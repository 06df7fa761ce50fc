package pearsort.picture;

import java.nio.file.Path;
import org.bytedeco.javacpp.ShortPointer;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_imgcodecs;
import org.bytedeco.opencv.opencv_core.Mat;
import pearsort.support.InputException;

/** Depth on disk: a PNG or TIFF of one 16-bit channel. */
public final class DepthFiles {
    private static final double ASPECT_SLACK = 0.02;

    private DepthFiles() {}

    public static Depth read(Path file) {
        byte[] encoded = PictureFiles.bytesOf(file);
        return Mats.scoped(() -> {
            Mat decoded = decode(encoded);
            if (decoded.empty() || decoded.type() != opencv_core.CV_16UC1) {
                throw new InputException(
                        file + ": this is no depth map; save it as a PNG of one 16-bit channel, in millimetres.");
            }
            Depth depth = Depth.unknown(decoded.cols(), decoded.rows());
            new ShortPointer(decoded.data()).get(depth.millimetres());
            return depth;
        });
    }

    private static Mat decode(byte[] encoded) {
        try {
            return opencv_imgcodecs.imdecode(
                    Mats.of(encoded, encoded.length, 1, opencv_core.CV_8U), opencv_imgcodecs.IMREAD_UNCHANGED);
        } catch (RuntimeException refusedByOpenCv) {
            return new Mat();
        }
    }

    /**
     * Depth may be coarser than the picture, but must show the same field.
     *
     * @param place where the depth came from, for the message
     */
    public static Picture join(Picture picture, Depth depth, Object place) {
        if (Math.abs(depth.width() * (double) picture.height() / depth.height() / picture.width() - 1) > ASPECT_SLACK) {
            throw new InputException(
                    place + ": depth of " + depth.width() + " x " + depth.height() + " does not fit a picture of "
                            + picture.width() + " x " + picture.height() + "; align it to the colour camera.");
        }
        return picture.with(depth.resize(picture.width(), picture.height()));
    }

    public static byte[] png(Depth depth) {
        return Mats.scoped(() -> {
            Mat values = new Mat(depth.height(), depth.width(), opencv_core.CV_16UC1);
            new ShortPointer(values.data()).put(depth.millimetres());
            return PictureFiles.encode(values, ".png", opencv_imgcodecs.IMWRITE_PNG_COMPRESSION, 1);
        });
    }
}
