package pearsort.calibrate;

import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import pearsort.picture.Mats;
import pearsort.picture.Picture;

/** A dark round spot in a picture, in pixels. */
record Dot(double x, double y, double area) {
    private static final int LEAST_AREA = 12;
    private static final int DARKER_BY = 15;
    private static final int MOST = 3000;

    double distanceTo(double otherX, double otherY) {
        return Math.sqrt((x - otherX) * (x - otherX) + (y - otherY) * (y - otherY));
    }

    /** The largest first. */
    static List<Dot> findAll(Picture picture) {
        return Mats.scoped(() -> {
            Mat dark = new Mat();
            opencv_imgproc.cvtColor(Mats.of(picture), dark, opencv_imgproc.COLOR_BGR2GRAY);
            int block = Math.max(15, Math.min(picture.width(), picture.height()) / 4) | 1;
            opencv_imgproc.adaptiveThreshold(
                    dark,
                    dark,
                    255,
                    opencv_imgproc.ADAPTIVE_THRESH_MEAN_C,
                    opencv_imgproc.THRESH_BINARY_INV,
                    block,
                    DARKER_BY);
            Mat stats = new Mat();
            Mat centres = new Mat();
            int count = opencv_imgproc.connectedComponentsWithStats(dark, new Mat(), stats, centres);
            IntBuffer boxes = stats.createBuffer();
            DoubleBuffer middles = centres.createBuffer();
            return IntStream.range(1, count)
                    .filter(i -> isWholeDisc(
                            picture,
                            boxes.get(5 * i),
                            boxes.get(5 * i + 1),
                            boxes.get(5 * i + 2),
                            boxes.get(5 * i + 3),
                            boxes.get(5 * i + 4)))
                    .mapToObj(
                            i -> new Dot(middles.get(2 * i) + 0.5, middles.get(2 * i + 1) + 0.5, boxes.get(5 * i + 4)))
                    .sorted(Comparator.comparingDouble(Dot::area).reversed())
                    .limit(MOST)
                    .toList();
        });
    }

    private static boolean isWholeDisc(Picture picture, int x, int y, int width, int height, int area) {
        boolean isInside = x > 0 && y > 0 && x + width < picture.width() && y + height < picture.height();
        return isInside
                && area >= LEAST_AREA
                && area > 0.62 * width * height
                && width < 2 * height
                && height < 2 * width;
    }
}
