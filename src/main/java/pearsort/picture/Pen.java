package pearsort.picture;

import java.util.function.Consumer;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Point;
import org.bytedeco.opencv.opencv_core.Scalar;
import org.bytedeco.opencv.opencv_core.Size;

/** Draws on a copy of a picture, with lines and letters sized to it. Colours are 0xRRGGBB. */
public final class Pen {
    private final Mat mat;
    private final double size;
    private final int thickness;

    private Pen(Mat mat) {
        this.mat = mat;
        size = Math.max(0.8, Math.max(mat.cols(), mat.rows()) / 640.0);
        thickness = (int) Math.round(size);
    }

    public static Picture draw(Picture picture, Consumer<Pen> drawing) {
        return Mats.apply(picture, (in, out) -> {
            in.copyTo(out);
            drawing.accept(new Pen(out));
        });
    }

    public void box(Box box, int colour) {
        opencv_imgproc.rectangle(
                mat,
                point(box.x0(), box.y0()),
                point(box.x1(), box.y1()),
                scalar(colour),
                thickness,
                opencv_imgproc.LINE_8,
                0);
    }

    public void namedBox(Box box, String name, int colour) {
        box(box, colour);
        text(name, box.x0(), box.y0(), colour);
    }

    public void line(double x0, double y0, double x1, double y1, int colour) {
        opencv_imgproc.line(mat, point(x0, y0), point(x1, y1), scalar(colour), thickness, opencv_imgproc.LINE_AA, 0);
    }

    /** The filled ellipse inside a box. */
    public void disc(Box box, int colour) {
        Size radii = new Size((int) (box.width() / 2), (int) (box.height() / 2));
        opencv_imgproc.ellipse(
                mat,
                point(box.centreX(), box.centreY()),
                radii,
                0,
                0,
                360,
                scalar(colour),
                opencv_imgproc.FILLED,
                opencv_imgproc.LINE_AA,
                0);
    }

    /** A closed line through the points, each multiplied by {@code scale}. */
    public void polygon(double[] xs, double[] ys, double scale, int colour) {
        for (int i = 0; i < xs.length; i++) {
            int next = (i + 1) % xs.length;
            line(scale * xs[i], scale * ys[i], scale * xs[next], scale * ys[next], colour);
        }
    }

    /** @param degrees counter-clockwise from the right */
    public void arrow(double x, double y, double degrees, double length, int colour) {
        Point tip =
                point(x + length * Math.cos(Math.toRadians(degrees)), y - length * Math.sin(Math.toRadians(degrees)));
        opencv_imgproc.arrowedLine(mat, point(x, y), tip, scalar(colour), thickness, opencv_imgproc.LINE_AA, 0, 0.15);
    }

    /** With its foot at y, or lower if it would leave the picture. A dark edge keeps it readable on any ground. */
    public void text(String text, double x, double y, int colour) {
        Point foot = point(x + size, Math.max(12 * size, y - 3 * size));
        letters(text, foot, 0, 3 * thickness);
        letters(text, foot, colour, thickness);
    }

    private void letters(String text, Point foot, int colour, int stroke) {
        opencv_imgproc.putText(
                mat,
                text,
                foot,
                opencv_imgproc.FONT_HERSHEY_SIMPLEX,
                0.4 * size,
                scalar(colour),
                stroke,
                opencv_imgproc.LINE_AA,
                false);
    }

    private static Point point(double x, double y) {
        return new Point((int) x, (int) y);
    }

    private static Scalar scalar(int colour) {
        return new Scalar(colour & 0xff, colour >> 8 & 0xff, colour >> 16, 0);
    }
}
