package pearsort.picture;

import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Size;

/** Rows of 8-bit blue, green and red with no padding. Once handed on, a picture is never changed. */
public record Picture(int width, int height, byte[] bgr) {
    public Picture {
        if (bgr.length != width * height * 3) {
            throw new IllegalArgumentException(bgr.length + " bytes are no " + width + " x " + height + " picture");
        }
    }

    public static Picture black(int width, int height) {
        return new Picture(width, height, new byte[width * height * 3]);
    }

    public Box bounds() {
        return new Box(0, 0, width, height);
    }

    /** Channel 0 is blue. */
    public int at(int x, int y, int channel) {
        return bgr[(y * width + x) * 3 + channel] & 0xff;
    }

    public Picture crop(int x0, int y0, int cropWidth, int cropHeight) {
        if (cropWidth == width && cropHeight == height) {
            return this;
        }
        Picture part = black(cropWidth, cropHeight);
        for (int y = 0; y < cropHeight; y++) {
            System.arraycopy(bgr, ((y0 + y) * width + x0) * 3, part.bgr, y * cropWidth * 3, cropWidth * 3);
        }
        return part;
    }

    public Picture resize(int newWidth, int newHeight) {
        if (newWidth == width && newHeight == height) {
            return this;
        }
        // Linear interpolation skips pixels once it shrinks by more than half, which turns lenticels into spots.
        int method = newWidth * 2 < width ? opencv_imgproc.INTER_AREA : opencv_imgproc.INTER_LINEAR;
        return Mats.apply(
                this, (in, out) -> opencv_imgproc.resize(in, out, new Size(newWidth, newHeight), 0, 0, method));
    }

    /** Shrinks, and never enlarges, to this long side. */
    public Picture fitWithin(int longSide) {
        double scale = Math.min(1, longSide / (double) Math.max(width, height));
        return resize((int) Math.max(1, Math.round(width * scale)), (int) Math.max(1, Math.round(height * scale)));
    }

    public Picture blur(double sigma) {
        return Mats.apply(this, (in, out) -> opencv_imgproc.GaussianBlur(in, out, new Size(), sigma));
    }

    /** Turns counter-clockwise as displayed. */
    public Picture quarterTurns(int turns) {
        int code =
                switch (Math.floorMod(turns, 4)) {
                    case 1 -> opencv_core.ROTATE_90_COUNTERCLOCKWISE;
                    case 2 -> opencv_core.ROTATE_180;
                    case 3 -> opencv_core.ROTATE_90_CLOCKWISE;
                    default -> -1;
                };
        return code < 0 ? this : Mats.apply(this, (in, out) -> opencv_core.rotate(in, out, code));
    }
}
