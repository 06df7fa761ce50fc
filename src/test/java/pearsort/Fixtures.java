package pearsort;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacv.FFmpegFrameRecorder;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Detector;
import pearsort.detect.OnnxModel;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.sim.Crop;
import pearsort.sim.LaneScene;
import pearsort.sim.render.Blemish;
import pearsort.sim.render.Pear;
import pearsort.sim.render.Pose;
import pearsort.sim.render.Variety;
import pearsort.support.SafeFiles;

/** Files and fruit that tests of several packages use. */
public final class Fixtures {
    public static final String CONFIG = """
            dataDir: ./data
            hmi: {port: 0}
            model: {tta: always}
            conveyor:
              carrierPitchMm: 120
              latchCarrier: 12
            plc:
              endpoint: opc.tcp://127.0.0.1:4840
              security: none
              tags: "nsu=urn:pearsort:plc;s={tag}"
              slots: 16
            lanes:
              - cameras:
                  - source: lane1.mp4
                    mmPerPixel: 0.625
                    travel: right
                    datumPixel: 320
                    sync: {mode: trigger, framesPerCarrier: 2}
            program:
              standard: eu-pears
              variety: williams
              outlets: {extra: 1, class1: 1, class2: 2, reject: 3, fallback: 4}
              stemAngle: 0
            """;

    public static final Path FLOAT_MODEL = Path.of("models/eclpod.onnx");

    private static @Nullable Detector detector;
    private static @Nullable Detector floatDetector;

    private Fixtures() {}

    /** The shipped model, loaded once for all tests. */
    public static synchronized Detector detector() {
        if (detector == null) {
            detector = new Detector(OnnxModel.open(null));
        }
        return detector;
    }

    /** The shipped model with all its bits, as a GPU runs it and as training sees it. */
    public static synchronized Detector floatDetector() {
        if (floatDetector == null) {
            floatDetector = new Detector(OnnxModel.open(FLOAT_MODEL));
        }
        return floatDetector;
    }

    public static Pear pear(Variety variety, double diameterMm, long seed, Blemish... blemishes) {
        return new Pear(
                new Pear.Order(variety, diameterMm, Pear.Stem.WHOLE, List.of(blemishes)),
                0.55,
                new SplittableRandom(seed));
    }

    /** Across the lane with its stem up, turning about once in five frames. */
    public static Crop.Lying lying(Pear pear) {
        return new Crop.Lying(pear, new Pose(0, 0, Math.PI / 2, -0.15, 0), 1.5 / pear.diameterMm(), 0.05);
    }

    /** Frames as the config above expects them: carrier 0 is at the datum in the first. */
    public static List<Picture> laneFrames(int count, LongFunction<List<Crop.Lying>> loads) {
        LaneScene scene = new LaneScene(loads, 1);
        return LongStream.range(0, count)
                .mapToObj(frame -> scene.photograph(128 * frame))
                .toList();
    }

    /** H.264, with its index in front so that a file that is cut short still opens. */
    public static Path video(Path file, List<Picture> frames) throws IOException {
        Picture first = frames.get(0);
        avutil.av_log_set_level(avutil.AV_LOG_QUIET);
        try (FFmpegFrameRecorder recorder = new FFmpegFrameRecorder(file.toFile(), first.width(), first.height())) {
            recorder.setVideoCodec(avcodec.AV_CODEC_ID_H264);
            recorder.setVideoBitrate(6_000_000);
            recorder.setFrameRate(16);
            recorder.setOption("movflags", "faststart");
            recorder.start();
            for (Picture frame : frames) {
                ByteBuffer pixels = ByteBuffer.allocateDirect(frame.bgr().length)
                        .put(frame.bgr())
                        .rewind();
                recorder.recordImage(
                        frame.width(), frame.height(), 8, 3, frame.width() * 3, avutil.AV_PIX_FMT_BGR24, pixels);
            }
        }
        return file;
    }

    public static Path png(Path file, Picture picture) {
        SafeFiles.write(file, PictureFiles.png(picture));
        return file;
    }

    public static Picture grey(int width, int height, int level) {
        Picture picture = Picture.black(width, height);
        Arrays.fill(picture.bgr(), (byte) level);
        return picture;
    }
}
