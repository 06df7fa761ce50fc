package pearsort.camera.stream;

import java.util.OptionalLong;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;
import pearsort.camera.CameraException;
import pearsort.picture.Picture;

/** Turns packets into pictures. A decoder paints over what is missing, so after any damage none is trusted until a key frame. */
final class Decoder implements AutoCloseable {
    private final AVCodecContext codec;
    private final AVFrame decoded = avutil.av_frame_alloc();
    private final AVFrame bgr = avutil.av_frame_alloc();
    private final SwsContext colours = swscale.sws_alloc_context();
    private boolean isDamaged = true;
    private boolean isPacketCorrupt;

    Decoder(AVCodecParameters stream) {
        AVCodec kind = avcodec.avcodec_find_decoder(stream.codec_id());
        codec = avcodec.avcodec_alloc_context3(kind);
        avcodec.avcodec_parameters_to_context(codec, stream);
        // Each further thread holds a frame back.
        codec.thread_count(1);
        if (stream.codec_id() == avcodec.AV_CODEC_ID_MJPEG) {
            // This decoder sets no flag on a picture that is cut short, and leaves an older one in the rest of it.
            codec.err_recognition(avcodec.AV_EF_EXPLODE);
        }
        if (kind == null || avcodec.avcodec_open2(codec, kind, (AVDictionary) null) < 0) {
            close();
            throw new CameraException("its video cannot be decoded; set it to H.264, H.265 or MJPEG");
        }
    }

    void send(AVPacket packet) {
        isPacketCorrupt = (packet.flags() & avcodec.AV_PKT_FLAG_CORRUPT) != 0;
        isDamaged |= avcodec.avcodec_send_packet(codec, packet) < 0 || isPacketCorrupt;
    }

    /** Moves on to the next decoded frame, if there is one, and gives its time in the stream's unit. */
    OptionalLong receive() {
        int status = avcodec.avcodec_receive_frame(codec, decoded);
        isDamaged |= status < 0 && status != avutil.AVERROR_EAGAIN();
        return status < 0 ? OptionalLong.empty() : OptionalLong.of(decoded.pts());
    }

    /** @param followsGap whether frames are missing before this one, which it may be built on */
    @Nullable
    Picture picture(boolean followsGap) {
        boolean isKey = (decoded.flags() & AVFrame.AV_FRAME_FLAG_KEY) != 0;
        isDamaged = ((isDamaged || followsGap) && !isKey)
                || isPacketCorrupt
                || decoded.decode_error_flags() != 0
                || (decoded.flags() & AVFrame.AV_FRAME_FLAG_CORRUPT) != 0;
        if (isDamaged) {
            return null;
        }
        avutil.av_frame_unref(bgr);
        bgr.format(avutil.AV_PIX_FMT_BGR24).width(decoded.width()).height(decoded.height());
        if (swscale.sws_scale_frame(colours, bgr, decoded) < 0) {
            throw new CameraException("its colours cannot be converted; set it to another pixel format");
        }
        Picture picture = Picture.black(bgr.width(), bgr.height());
        int rowBytes = 3 * picture.width();
        long stride = bgr.linesize(0);
        BytePointer rows = bgr.data(0);
        for (int y = 0; y < picture.height(); y++) {
            rows.position(y * stride).get(picture.bgr(), y * rowBytes, rowBytes);
        }
        return picture;
    }

    @Override
    public void close() {
        avcodec.avcodec_free_context(codec);
        avutil.av_frame_free(decoded);
        avutil.av_frame_free(bgr);
        swscale.sws_freeContext(colours);
    }
}
