package pearsort.camera.stream;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.bytedeco.ffmpeg.avcodec.AVCodecParserContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.global.avdevice;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.opencv.opencv_core.Size;
import org.jspecify.annotations.Nullable;
import pearsort.camera.Camera;
import pearsort.camera.CameraException;
import pearsort.camera.Frame;
import pearsort.camera.Link;
import pearsort.camera.LiveCamera;
import pearsort.picture.Picture;

/** A stream that is being decoded, with each frame dated by the camera's own clock. */
final class StreamLink implements Link {
    private static final long FIRST_PICTURE_NANOS = TimeUnit.SECONDS.toNanos(15);

    private final Demuxer demuxer;
    private final Decoder decoder;
    private final double nanosATick;
    private final StreamClock clock;
    private final Cadence cadence = new Cadence();
    private final Size size;
    private long lastArrivalNanos;
    private long packets;
    private long number;

    /** Loads FFmpeg first, since the seconds that this takes would pass for a slow camera. */
    static Camera camera(String name, Input input, @Nullable Size wanted) {
        Loader.load(avdevice.class);
        Loader.load(swscale.class);
        AtomicBoolean hasLostPace = new AtomicBoolean();
        return new LiveCamera(name, false, () -> {
            Link link = new StreamLink(input, hasLostPace);
            // A driver that does not have the size takes its nearest, and the scale would be wrong.
            if (wanted != null && !wanted.equals(link.size())) {
                link.close();
                throw new CameraException("it gives " + link.size() + " and not " + wanted + "; " + input.mend());
            }
            return link;
        });
    }

    private StreamLink(Input input, AtomicBoolean hasLostPace) {
        clock = new StreamClock(hasLostPace);
        demuxer = new Demuxer(input);
        try {
            decoder = new Decoder(demuxer.video().codecpar());
        } catch (RuntimeException e) {
            demuxer.close();
            throw e;
        }
        nanosATick = 1e9 * avutil.av_q2d(demuxer.video().time_base());
        try {
            size = settle();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private Size settle() {
        long start = System.nanoTime();
        Size seen = null;
        while (seen == null || !clock.isSettled()) {
            if (System.nanoTime() - start > FIRST_PICTURE_NANOS) {
                throw new CameraException(
                        "it sends no whole picture at a steady pace; set a constant frame rate, and a key frame every second");
            }
            Picture picture = decodeOne().map(Frame::picture).orElse(null);
            seen = picture == null ? seen : Size.of(picture);
        }
        return seen;
    }

    @Override
    public Size size() {
        return size;
    }

    @Override
    public Optional<Frame> next() {
        Optional<Frame> next = decodeOne();
        next.ifPresent(frame -> {
            if (frame.picture() != null && !Size.of(frame.picture()).equals(size)) {
                throw new CameraException("its picture has changed size; set it back to " + size);
            }
        });
        return next;
    }

    private Optional<Frame> decodeOne() {
        OptionalLong ticks = decoder.receive();
        if (ticks.isEmpty()) {
            feed();
            return Optional.empty();
        }
        if (ticks.getAsLong() == avutil.AV_NOPTS_VALUE) {
            // The first frame of an RTSP session can lack a time. The decoder must still note that it is a key frame.
            decoder.picture(false);
            return Optional.empty();
        }
        long deviceNanos = (long) (ticks.getAsLong() * nanosATick);
        long steps = cadence.stepsTo(deviceNanos);
        number += steps;
        return Optional.of(new Frame(number, clock.local(deviceNanos), decoder.picture(steps > 1)));
    }

    private void feed() {
        AVPacket packet = demuxer.read();
        long now = System.nanoTime();
        // FFmpeg's parser lets a frame go when the next begins, so this one began to arrive as the last was let go.
        AVCodecParserContext parser = avformat.av_stream_get_parser(demuxer.video());
        boolean isHeldBack = parser != null && (parser.flags() & AVCodecParserContext.PARSER_FLAG_COMPLETE_FRAMES) == 0;
        if (packet.pts() != avutil.AV_NOPTS_VALUE && packets > 0) {
            clock.add((long) (packet.pts() * nanosATick), isHeldBack ? lastArrivalNanos : now);
        }
        packets++;
        lastArrivalNanos = now;
        decoder.send(packet);
    }

    @Override
    public void close() {
        decoder.close();
        demuxer.close();
    }
}
