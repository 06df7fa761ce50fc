package pearsort.camera;

import java.util.Optional;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_imgproc;
import org.bytedeco.opencv.opencv_core.Mat;
import pearsort.picture.Mats;

/** Straightens and balances another camera's pictures. */
final class CorrectedCamera implements Camera {
    private final Camera raw;
    private final Correction correction;
    private final byte[] gains = new byte[3 * 256];
    /** Where each pixel comes from, in OpenCV's fixed point. */
    private final Mat whole = new Mat();

    private final Mat fraction = new Mat();

    CorrectedCamera(Camera raw, Correction correction) {
        this.raw = raw;
        this.correction = correction;
        double[] byChannel = {correction.blue(), 1, correction.red()};
        for (int i = 0; i < gains.length; i++) {
            int level = i / 3;
            gains[i] = (byte) Math.min(255, Math.round(level * byChannel[i % 3]));
        }
    }

    @Override
    public void restart() {
        raw.restart();
        Lens lens = correction.lens();
        if (lens != null && whole.empty()) {
            plan(lens, raw.width(), raw.height());
        }
    }

    private void plan(Lens lens, int width, int height) {
        float[] from = new float[2 * width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                double[] seen = lens.distort(x + 0.5, y + 0.5);
                from[2 * (y * width + x)] = (float) (seen[0] - 0.5);
                from[2 * (y * width + x) + 1] = (float) (seen[1] - 0.5);
            }
        }
        try (Mat map = new Mat(height, width, opencv_core.CV_32FC2);
                Mat none = new Mat()) {
            new FloatPointer(map.data()).put(from);
            opencv_imgproc.convertMaps(map, none, whole, fraction, opencv_core.CV_16SC2);
        }
    }

    @Override
    public Optional<Frame> poll(long pulses) {
        return raw.poll(pulses)
                .map(frame -> frame.picture() == null
                        ? frame
                        : new Frame(frame.number(), frame.nanos(), Mats.apply(frame.picture(), this::correct)));
    }

    private void correct(Mat in, Mat out) {
        Mat straight = in;
        if (correction.lens() != null) {
            opencv_imgproc.remap(in, out, whole, fraction, opencv_imgproc.INTER_LINEAR);
            straight = out;
        }
        opencv_core.LUT(straight, Mats.of(gains, 256, 1, opencv_core.CV_8UC3), out);
    }

    @Override
    public int width() {
        return raw.width();
    }

    @Override
    public int height() {
        return raw.height();
    }

    @Override
    public boolean isRecording() {
        return raw.isRecording();
    }

    @Override
    public boolean hasEnded() {
        return raw.hasEnded();
    }

    @Override
    public void close() {
        raw.close();
        whole.close();
        fraction.close();
    }
}
