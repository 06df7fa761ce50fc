package pearsort.picture;

import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.opencv_core.Mat;

/** Carries pictures to OpenCV and back, so that native memory never outlives one call. */
public final class Mats {
    static {
        // Callers already keep every core busy; OpenCV's own pool would only fight them.
        opencv_core.setNumThreads(0);
    }

    private Mats() {}

    /** Runs a step from its first matrix into its second. Whatever else the step allocates is freed with them. */
    public static Picture apply(Picture picture, BiConsumer<Mat, Mat> step) {
        return scoped(() -> {
            Mat out = new Mat();
            step.accept(of(picture), out);
            return toPicture(out);
        });
    }

    /** Frees every native object that the work allocates. */
    public static <T> T scoped(Supplier<T> work) {
        PointerScope scope = new PointerScope();
        try (scope) {
            return work.get();
        }
    }

    public static Mat of(Picture picture) {
        return of(picture.bgr(), picture.width(), picture.height(), opencv_core.CV_8UC3);
    }

    public static Mat of(byte[] values, int width, int height, int type) {
        Mat mat = new Mat(height, width, type);
        mat.data().put(values);
        return mat;
    }

    public static byte[] bytes(Mat mat) {
        byte[] values = new byte[Math.toIntExact(mat.total() * mat.elemSize())];
        mat.data().get(values);
        return values;
    }

    public static Picture toPicture(Mat mat) {
        return new Picture(mat.cols(), mat.rows(), bytes(mat));
    }
}
