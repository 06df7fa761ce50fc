package pearsort.camera;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacv.FFmpegFrameRecorder;
import pearsort.Needs;
import pearsort.picture.Picture;
import pearsort.support.Threads;

/** MediaMTX on loopback, with an encoder that publishes our pictures as H.264 at a steady rate, as a camera would. */
public final class RtspServer implements AutoCloseable {
    public static final String PASSWORD = "s3cret";

    private final int port;
    private final Process server;
    private final ExecutorService encoder = Executors.newSingleThreadExecutor(Threads.named("rtsp-encoder"));

    public RtspServer(Path folder) throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Path config = Files.writeString(folder.resolve("mediamtx.yml"), """
                rtspAddress: 127.0.0.1:%d
                rtspTransports: [tcp]
                rtmp: false
                hls: false
                webrtc: false
                srt: false
                writeQueueSize: 4096
                authInternalUsers:
                  - {user: pear, pass: %s, permissions: [{action: publish}, {action: read}]}
                paths: {all_others: }
                """.formatted(port, PASSWORD));
        server = new ProcessBuilder(Needs.program("mediamtx").toString(), config.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("mediamtx.log").toFile())
                .start();
        await().atMost(Cameras.PATIENCE)
                .ignoreExceptions()
                .untilAsserted(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
    }

    public int port() {
        return port;
    }

    public static String url(int port) {
        return "rtsp://pear:" + PASSWORD + "@127.0.0.1:" + port + "/lane";
    }

    /** @param scene the picture at a time on {@link System#nanoTime} that has just passed */
    public void publish(int width, int height, int rate, int framesAKey, LongFunction<Picture> scene)
            throws IOException {
        AtomicLong due = new AtomicLong();
        relay(width, height, rate, framesAKey, () -> {
            due.compareAndSet(0, System.nanoTime());
            long nanos = due.getAndAdd(1_000_000_000L / rate);
            while (nanos - System.nanoTime() > 0) {
                LockSupport.parkNanos(nanos - System.nanoTime());
            }
            return scene.apply(nanos);
        });
    }

    /** @param camera waits for its next picture, and keeps to the rate */
    public void relay(int width, int height, int rate, int framesAKey, Supplier<Picture> camera) throws IOException {
        avutil.av_log_set_level(avutil.AV_LOG_QUIET);
        FFmpegFrameRecorder recorder = new FFmpegFrameRecorder(url(port), width, height);
        recorder.setFormat("rtsp");
        recorder.setOption("rtsp_transport", "tcp");
        recorder.setVideoCodec(avcodec.AV_CODEC_ID_H264);
        recorder.setVideoOption("threads", "1");
        recorder.setVideoBitrate(Math.max(500_000, 2 * width * height * rate));
        recorder.setFrameRate(rate);
        recorder.setGopSize(framesAKey);
        recorder.setInterleaved(false);
        recorder.start();
        encoder.execute(() -> {
            ByteBuffer pixels = ByteBuffer.allocateDirect(3 * width * height);
            try (recorder) {
                while (!encoder.isShutdown()) {
                    pixels.put(0, camera.get().bgr());
                    recorder.recordImage(width, height, 8, 3, width * 3, avutil.AV_PIX_FMT_BGR24, pixels);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Override
    public void close() {
        encoder.shutdown();
        Threads.awaitEnd(encoder);
        server.destroyForcibly().onExit().join();
    }
}
