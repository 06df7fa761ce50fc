package pearsort.picture;

import java.nio.DoubleBuffer;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Scalar;
import org.bytedeco.opencv.opencv_core.Size;

/** The map (x, y) to (a·x + b·y + tx, c·x + d·y + ty), for a picture and its boxes alike. */
public record Affine(double a, double b, double c, double d, double tx, double ty) {
    /** Scales, then turns clockwise as displayed, about the origin. A negative scale mirrors. */
    public static Affine of(double scaleX, double scaleY, double radians) {
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        return new Affine(cos * scaleX, -sin * scaleY, sin * scaleX, cos * scaleY, 0, 0);
    }

    /** The same map, shifted so that one point lands on another. */
    public Affine moving(double fromX, double fromY, double toX, double toY) {
        return new Affine(a, b, c, d, toX - a * fromX - b * fromY, toY - c * fromX - d * fromY);
    }

    /** Maps the ellipse inside the box: mapping its corners would make a turned box far too loose. */
    public Box apply(Box box) {
        return Box.around(
                a * box.centreX() + b * box.centreY() + tx,
                c * box.centreX() + d * box.centreY() + ty,
                Math.hypot(a * box.width(), b * box.height()),
                Math.hypot(c * box.width(), d * box.height()));
    }

    /** What the source does not cover gets the given grey. */
    public Picture apply(Picture source, int width, int height, int grey) {
        Picture moved = Mats.apply(source, (in, out) -> {
            Mat matrix = new Mat(2, 3, opencv_core.CV_64F);
            // OpenCV counts from the centre of the first pixel, boxes from its corner.
            matrix.<DoubleBuffer>createBuffer()
                    .put(new double[] {a, b, tx + (a + b - 1) / 2, c, d, ty + (c + d - 1) / 2});
            opencv_imgproc.warpAffine(
                    in,
                    out,
                    matrix,
                    new Size(width, height),
                    opencv_imgproc.INTER_LINEAR,
                    opencv_core.BORDER_CONSTANT,
                    Scalar.all(grey));
        });
        return source.depthOnto(moved, this);
    }
}
