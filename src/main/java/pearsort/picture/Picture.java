package pearsort.picture;

import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Size;
import org.jspecify.annotations.Nullable;

/**
 * Rows of 8-bit blue, green and red with no padding. Once handed on, a picture is never changed.
 *
 * @param depth of the same size, where a sensor gave it; it follows every crop, resize and turn
 */
public record Picture(
        int width, int height, byte[] bgr, @Nullable Depth depth) {
    public Picture {
        if (bgr.length != width * height * 3) {
            throw new IllegalArgumentException(bgr.length + " bytes are no " + width + " x " + height + " picture");
        }
    }

    public Picture(int width, int height, byte[] bgr) {
        this(width, height, bgr, null);
    }

    public Picture with(@Nullable Depth aligned) {
        return new Picture(width, height, bgr, aligned);
    }

    /** The same scene in other colours. */
    public Picture recoloured(byte[] other) {
        return new Picture(width, height, other, depth);
    }

    /** A picture of the same planes as this one, for {@link #copyInto} to fill. */
    public Picture blank(int newWidth, int newHeight) {
        return black(newWidth, newHeight).with(depth == null ? null : Depth.unknown(newWidth, newHeight));
    }

    /** For putting a picture together, before it is handed on. */
    public void copyInto(Picture whole, int x0, int y0) {
        for (int y = 0; y < height; y++) {
            int at = (y0 + y) * whole.width + x0;
            System.arraycopy(bgr, y * width * 3, whole.bgr, at * 3, width * 3);
            if (depth != null && whole.depth != null) {
                System.arraycopy(depth.millimetres(), y * width, whole.depth.millimetres(), at, width);
            }
        }
    }

    /** Gives the result of a move this picture's depth, moved alike. */
    Picture depthOnto(Picture moved, Affine move) {
        return depth == null ? moved : moved.with(depth.moved(move, moved.width, moved.height));
    }

    /** Black, and all holes to a model that takes depth. */
    public static Picture unlit(int width, int height) {
        return of(Depth.unknown(width, height));
    }

    /** What a depth sensor gives: no colour. */
    public static Picture of(Depth depth) {
        return black(depth.width(), depth.height()).with(depth);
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
        return depthOnto(part, new Affine(1, 0, 0, 1, -x0, -y0));
    }

    public Picture resize(int newWidth, int newHeight) {
        if (newWidth == width && newHeight == height) {
            return this;
        }
        // Linear interpolation skips pixels once it shrinks by more than half, which turns lenticels into spots.
        int method = newWidth * 2 < width ? opencv_imgproc.INTER_AREA : opencv_imgproc.INTER_LINEAR;
        return Mats.apply(
                        this, (in, out) -> opencv_imgproc.resize(in, out, new Size(newWidth, newHeight), 0, 0, method))
                .with(depth == null ? null : depth.resize(newWidth, newHeight));
    }

    /** Shrinks, and never enlarges, to this long side. */
    public Picture fitWithin(int longSide) {
        double scale = Math.min(1, longSide / (double) Math.max(width, height));
        return resize((int) Math.max(1, Math.round(width * scale)), (int) Math.max(1, Math.round(height * scale)));
    }

    public Picture blur(double sigma) {
        return Mats.apply(this, (in, out) -> opencv_imgproc.GaussianBlur(in, out, new Size(), sigma))
                .with(depth);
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
        if (code < 0) {
            return this;
        }
        Picture turned = Mats.apply(this, (in, out) -> opencv_core.rotate(in, out, code));
        return depthOnto(
                turned,
                Affine.of(1, 1, -turns * Math.PI / 2)
                        .moving(width / 2.0, height / 2.0, turned.width / 2.0, turned.height / 2.0));
    }
}
