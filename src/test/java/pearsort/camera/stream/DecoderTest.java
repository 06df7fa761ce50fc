package pearsort.camera.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avutil;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.Fixtures;
import pearsort.picture.PictureFiles;
import pearsort.picture.SensorNoise;

/** A USB camera that is short of bandwidth sends the top of a JPEG, and the decoder leaves the rest as it finds it. */
class DecoderTest {
    private final byte[] jpeg =
            PictureFiles.jpeg(SensorNoise.add(Fixtures.grey(96, 64, 120), 8, new SplittableRandom(1)), 90);

    private static boolean givesAPicture(Decoder decoder, byte[] bytes, int flags) {
        AVPacket packet = avcodec.av_packet_alloc();
        avcodec.av_new_packet(packet, bytes.length);
        packet.flags(flags).data().put(bytes);
        decoder.send(packet);
        avcodec.av_packet_free(packet);
        return decoder.receive().isPresent() && decoder.picture(false) != null;
    }

    @ParameterizedTest
    @CsvSource({"0.5, false", "0.9, false", "1, true"})
    void aJpegThatIsCutShortOrMarkedCorruptGivesNoPictureAndTheNextWholeOneDoes(double share, boolean isMarked) {
        AVCodecParameters stream = avcodec.avcodec_parameters_alloc()
                .codec_type(avutil.AVMEDIA_TYPE_VIDEO)
                .codec_id(avcodec.AV_CODEC_ID_MJPEG);
        try (Decoder decoder = new Decoder(stream)) {
            byte[] damaged = Arrays.copyOf(jpeg, (int) (share * jpeg.length));
            assertThat(givesAPicture(decoder, jpeg, 0)).isTrue();
            assertThat(givesAPicture(decoder, damaged, isMarked ? avcodec.AV_PKT_FLAG_CORRUPT : 0))
                    .isFalse();
            assertThat(givesAPicture(decoder, jpeg, 0)).isTrue();
        } finally {
            avcodec.avcodec_parameters_free(stream);
        }
    }
}
