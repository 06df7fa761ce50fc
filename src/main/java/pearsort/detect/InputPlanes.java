package pearsort.detect;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.types.DataType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.MatVector;
import org.bytedeco.opencv.opencv_core.Rect;
import pearsort.picture.Mats;
import pearsort.picture.Picture;

/** One thread's buffers for a model's input. What a call returns is valid until the next; a tray's spare places hold old pictures. */
final class InputPlanes {
    /** The grey that YOLO models are padded with. */
    private static final byte PADDING = 114;

    /** Native memory that only grows. */
    private static final class Room {
        private ByteBuffer buffer = ByteBuffer.allocateDirect(0);

        ByteBuffer of(int bytes) {
            if (buffer.capacity() < bytes) {
                buffer = ByteBuffer.allocateDirect(bytes);
            }
            return buffer.slice(0, bytes).order(ByteOrder.nativeOrder());
        }
    }

    private final Room padded = new Room();
    private final Room parted = new Room();
    private final Room colours = new Room();
    private final Room depths = new Room();

    /** Each picture's red, green and blue planes, padded right and below. */
    ByteBuffer colour(List<Showing> showings, Tray tray, DataType type) {
        int bytesEach = 3 * tray.area() * type.getNumOfBytes();
        ByteBuffer all = colours.of(tray.pictures() * bytesEach);
        return Mats.scoped(() -> {
            for (int i = 0; i < showings.size(); i++) {
                int depth =
                        switch (type) {
                            case UINT8 -> opencv_core.CV_8U;
                            case FLOAT16 -> opencv_core.CV_16F;
                            default -> opencv_core.CV_32F;
                        };
                Mat place = over(all.slice(i * bytesEach, bytesEach), 3 * tray.height(), tray.width(), depth);
                planesOf(showings.get(i), tray).convertTo(place, depth, type == DataType.UINT8 ? 1 : 1 / 255.0, 0);
            }
            return all;
        });
    }

    private Mat planesOf(Showing showing, Tray tray) {
        int height = tray.height();
        Picture picture = showing.picture();
        Mat bgr = over(pad(picture, tray), height, tray.width(), opencv_core.CV_8UC3);
        if (showing.mirrored()) {
            Mat shown = bgr.apply(new Rect(0, 0, picture.width(), picture.height()));
            opencv_core.flip(shown, shown, 1);
        }
        Mat rgb = over(parted.of(3 * tray.area()), 3 * height, tray.width(), opencv_core.CV_8U);
        opencv_core.split(
                bgr,
                new MatVector(
                        rgb.rowRange(2 * height, 3 * height),
                        rgb.rowRange(height, 2 * height),
                        rgb.rowRange(0, height)));
        return rgb;
    }

    private ByteBuffer pad(Picture picture, Tray tray) {
        ByteBuffer rows = padded.of(3 * tray.area());
        byte[] grey = new byte[3 * tray.width()];
        Arrays.fill(grey, PADDING);
        for (int y = 0; y < tray.height(); y++) {
            int shown = y < picture.height() ? 3 * picture.width() : 0;
            rows.put(picture.bgr(), y * shown, shown).put(grey, 0, grey.length - shown);
        }
        return rows.rewind();
    }

    private static Mat over(ByteBuffer memory, int rows, int columns, int type) {
        return new Mat(rows, columns, type, new BytePointer(memory));
    }

    /** Each picture's plane of millimetres, likewise. */
    ByteBuffer depth(List<Showing> showings, Tray tray) {
        ByteBuffer all = depths.of(tray.pictures() * tray.area() * Float.BYTES);
        FloatBuffer planes = all.asFloatBuffer();
        showings.forEach(showing -> requireNonNull(showing.picture().depth())
                .putInto(planes, showing.mirrored(), tray.height(), tray.width()));
        return all;
    }
}
