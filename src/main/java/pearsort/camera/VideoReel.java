package pearsort.camera;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacv.FFmpegFrameGrabber;
import org.bytedeco.javacv.FrameGrabber;
import pearsort.picture.Picture;
import pearsort.support.InputException;

/** The frames of a video file, through FFmpeg. */
final class VideoReel implements Reel {
    /** FFmpeg would show a text file as a video of its letters. */
    private static final Set<String> TEXT_FORMATS = Set.of("tty", "bin", "xbin", "adf", "idf");

    private final Path file;
    private final FFmpegFrameGrabber grabber;
    private final boolean isEvenlyTimed;
    private final long promisedFrames;
    private long frames;
    private long lastMicros;

    VideoReel(Path file) {
        this.file = file;
        try {
            Files.newInputStream(file).close();
        } catch (IOException e) {
            throw InputException.unreadable(file, "video", e);
        }
        avutil.av_log_set_level(avutil.AV_LOG_QUIET);
        grabber = new FFmpegFrameGrabber("file:" + file.toAbsolutePath());
        // A playlist in a file's clothes must not make FFmpeg open a connection.
        grabber.setOption("protocol_whitelist", "file");
        // Threads inside the decoder only add delay, and take the cores from detection.
        grabber.setVideoOption("threads", "1");
        try {
            grabber.start();
            if (!grabber.hasVideo() || TEXT_FORMATS.contains(grabber.getFormat())) {
                throw new FrameGrabber.Exception("No video stream");
            }
        } catch (FrameGrabber.Exception e) {
            close();
            throw new InputException(
                    file + ": this is not a readable video; copy it again, or save it as H.264 in MP4.", e);
        }
        AVStream stream = grabber.getFormatContext().streams(grabber.getVideoStream());
        promisedFrames = stream.nb_frames();
        isEvenlyTimed = promisedFrames > 0 && avutil.av_cmp_q(stream.avg_frame_rate(), stream.r_frame_rate()) == 0;
    }

    @Override
    public Optional<Picture> next() {
        org.bytedeco.javacv.Frame frame;
        try {
            frame = grabber.grabImage();
        } catch (FrameGrabber.Exception e) {
            throw damaged();
        }
        if (frame == null) {
            // A file that was cut short still promises its whole length. Edit lists make the count differ, not the
            // time.
            double missing = (grabber.getLengthInTime() - lastMicros) / 1e6 * grabber.getFrameRate();
            if (isEvenlyTimed && frames < promisedFrames && missing > 3) {
                throw damaged();
            }
            return Optional.empty();
        }
        // FFmpeg skips what it cannot decode, which would move every later frame to an earlier pulse.
        if (isEvenlyTimed && frames > 0 && (frame.timestamp - lastMicros) / 1e6 * grabber.getFrameRate() > 1.5) {
            throw damaged();
        }
        lastMicros = frame.timestamp;
        frames++;
        Picture picture = Picture.black(frame.imageWidth, frame.imageHeight);
        ByteBuffer rows = (ByteBuffer) frame.image[0];
        int rowBytes = frame.imageWidth * 3;
        for (int y = 0; y < frame.imageHeight; y++) {
            rows.get(y * frame.imageStride, picture.bgr(), y * rowBytes, rowBytes);
        }
        return Optional.of(picture);
    }

    private InputException damaged() {
        return new InputException(
                file + ", frame " + frames + ": the video is damaged from here; copy or record it again.");
    }

    @Override
    public void close() {
        try {
            grabber.close();
        } catch (FrameGrabber.Exception e) {
            throw new IllegalStateException(file + ": could not be closed", e);
        }
    }
}
