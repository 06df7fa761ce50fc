package pearsort.camera.stream;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOInterruptCB;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avdevice;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.Pointer;
import pearsort.camera.CameraException;

/** The packets of a camera's video. No call outlasts its deadline, whatever the other end does or fails to do. */
final class Demuxer implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final int EACCES = -13;
    private static final int EBUSY = -16;
    private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(2);
    private static final ThreadLocal<Long> DEADLINE = ThreadLocal.withInitial(System::nanoTime);
    /** JavaCPP has room for only ten callbacks of a kind, so all cameras share one. */
    private static final AVIOInterruptCB.Callback_Pointer IS_LATE = new AVIOInterruptCB.Callback_Pointer() {
        @Override
        public int call(Pointer unused) {
            return isLate() ? 1 : 0;
        }
    }.retainReference();

    static {
        // FFmpeg's own messages quote the address, password and all.
        avutil.av_log_set_level(avutil.AV_LOG_QUIET);
        avdevice.avdevice_register_all();
        avformat.avformat_network_init();
    }

    private final Input input;
    private final AVFormatContext format = avformat.avformat_alloc_context();
    private final AVStream video;
    private final AVPacket packet;

    /** The stream is not probed: that would read seconds of it, and the decoder finds the size by itself. */
    Demuxer(Input input) {
        this.input = input;
        format.interrupt_callback().callback(IS_LATE);
        format.flags(format.flags() | AVFormatContext.AVFMT_FLAG_NONBLOCK);
        AVDictionary options = new AVDictionary(null);
        input.options().forEach((key, value) -> avutil.av_dict_set(options, key, value, 0));
        allow(PATIENCE.plusSeconds(1));
        int status = avformat.avformat_open_input(
                format, input.url(), avformat.av_find_input_format(input.format()), options);
        avutil.av_dict_free(options);
        if (status < 0) {
            throw failure(status);
        }
        Optional<AVStream> first = IntStream.range(0, format.nb_streams())
                .mapToObj(format::streams)
                .filter(stream -> stream.codecpar().codec_type() == avutil.AVMEDIA_TYPE_VIDEO)
                .findFirst();
        if (first.isEmpty()) {
            avformat.avformat_close_input(format);
            throw new CameraException("it offers no video; " + input.mend());
        }
        video = first.get();
        packet = avcodec.av_packet_alloc();
    }

    private static void allow(Duration time) {
        DEADLINE.set(System.nanoTime() + time.toNanos());
    }

    private static boolean isLate() {
        return System.nanoTime() - DEADLINE.get() > 0;
    }

    AVStream video() {
        return video;
    }

    /** The next call overwrites it. */
    AVPacket read() {
        allow(PATIENCE);
        while (true) {
            avcodec.av_packet_unref(packet);
            int status = avformat.av_read_frame(format, packet);
            // On giving up, FFmpeg still hands over the frame that its parser held.
            if (isLate()) {
                throw failure(avutil.AVERROR_EXIT);
            } else if (status >= 0 && packet.stream_index() == video.index()) {
                return packet;
            } else if (status == avutil.AVERROR_EAGAIN()) {
                LockSupport.parkNanos(IDLE_NANOS);
            } else if (status < 0) {
                throw failure(status);
            }
        }
    }

    private CameraException failure(int status) {
        if (status == avutil.AVERROR_HTTP_UNAUTHORIZED || status == avutil.AVERROR_HTTP_FORBIDDEN) {
            return new CameraException(
                    "it refuses the user or the password; write them as rtsp://USER:PASSWORD@HOST/PATH");
        } else if (status == avutil.AVERROR_HTTP_NOT_FOUND) {
            return new CameraException("it has no stream at this path; look the path up in its manual");
        } else if (status == EACCES) {
            return new CameraException("this user may not open it; add the user to the group video");
        } else if (status == EBUSY) {
            return new CameraException("another program has it; close that");
        } else if (status == avutil.AVERROR_EXIT || status == avutil.AVERROR_EOF) {
            return new CameraException("it has stopped answering; " + input.mend());
        }
        byte[] text = new byte[128];
        avutil.av_strerror(status, text, text.length);
        return new CameraException(
                "it cannot be read (" + new String(text, StandardCharsets.UTF_8).trim() + "); " + input.mend());
    }

    @Override
    public void close() {
        allow(Duration.ofMillis(300));
        avcodec.av_packet_free(packet);
        avformat.avformat_close_input(format);
    }
}
