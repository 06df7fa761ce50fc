package pearsort.picture;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_imgcodecs;
import org.bytedeco.opencv.opencv_core.Mat;
import pearsort.support.InputException;

/** Reads, writes and finds picture files. */
public final class PictureFiles {
    private static final Set<String> EXTENSIONS = Set.of("jpg", "jpeg", "png", "bmp", "tif", "tiff", "webp");
    private static final long MAX_BYTES = 256L << 20;
    private static final int PNG_COLOUR_TYPE = 25;
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    private PictureFiles() {}

    public static boolean isPicture(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return !name.startsWith(".") && EXTENSIONS.contains(name.substring(name.lastIndexOf('.') + 1));
    }

    /** The file's name without its extension. */
    public static String stem(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    /** The files in and below a folder that pass the test, in the order people number them: 2 before 10. */
    public static List<Path> list(Path folder, Predicate<Path> wanted) {
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> wanted.test(file) && !Files.isDirectory(file))
                    .map(file -> Map.entry(padNumbers(file.toString()), file))
                    .sorted(Map.Entry.comparingByKey())
                    .map(Map.Entry::getValue)
                    .toList();
        } catch (IOException e) {
            throw InputException.unreadable(folder, "folder", e);
        } catch (UncheckedIOException e) {
            throw new InputException(folder + ": " + e.getMessage() + " in this folder; check its permissions.", e);
        }
    }

    public static List<Path> list(Path folder) {
        return list(folder, PictureFiles::isPicture);
    }

    private static String padNumbers(String name) {
        return DIGITS.matcher(name)
                .replaceAll(number -> "0".repeat(Math.max(0, 20 - number.group().length())) + number.group());
    }

    /** Gives colour whatever the file holds, turned as its EXIF tag says, and on white where it is transparent. */
    public static Picture read(Path file) {
        return decode(bytesOf(file))
                .orElseThrow(
                        () -> new InputException(
                                file
                                        + ": this is not a readable picture of up to 200 megapixels; save it again as JPEG or PNG, or remove it."));
    }

    static byte[] bytesOf(Path file) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new InputException(file + ": this picture is over the limit of 256 MB; save it smaller.");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw InputException.unreadable(file, "picture", e);
        }
    }

    private static Optional<Picture> decode(byte[] encoded) {
        if (encoded.length == 0) {
            return Optional.empty();
        }
        return Mats.scoped(() -> {
            Mat bytes = Mats.of(encoded, encoded.length, 1, opencv_core.CV_8U);
            try {
                Optional<Picture> onWhite = mayBeTransparent(encoded)
                        ? onWhite(opencv_imgcodecs.imdecode(bytes, opencv_imgcodecs.IMREAD_UNCHANGED))
                        : Optional.empty();
                if (onWhite.isPresent()) {
                    return onWhite;
                }
                Mat decoded = opencv_imgcodecs.imdecode(bytes, opencv_imgcodecs.IMREAD_COLOR);
                return decoded.empty() ? Optional.empty() : Optional.of(Mats.toPicture(decoded));
            } catch (RuntimeException refusedByOpenCv) {
                return Optional.empty();
            }
        });
    }

    /** Spares JPEGs and PNGs of plain colour a second decoding. */
    private static boolean mayBeTransparent(byte[] encoded) {
        boolean isPlainPng = encoded.length > PNG_COLOUR_TYPE && encoded[1] == 'P' && encoded[PNG_COLOUR_TYPE] <= 2;
        return encoded[0] != (byte) 0xff && !isPlainPng;
    }

    /** What lies under a transparent pixel is arbitrary, and no viewer shows it. Empty if nothing is transparent. */
    private static Optional<Picture> onWhite(Mat decoded) {
        if (decoded.channels() != 4) {
            return Optional.empty();
        }
        decoded.convertTo(decoded, opencv_core.CV_8U, decoded.depth() == opencv_core.CV_16U ? 1 / 257.0 : 1, 0);
        byte[] bgra = Mats.bytes(decoded);
        Picture picture = Picture.black(decoded.cols(), decoded.rows());
        boolean isOpaque = true;
        for (int i = 0; i < picture.bgr().length; i++) {
            int pixel = i / 3 * 4;
            int alpha = bgra[pixel + 3] & 0xff;
            isOpaque &= alpha == 255;
            picture.bgr()[i] = (byte) (255 - alpha * (255 - (bgra[pixel + i % 3] & 0xff)) / 255);
        }
        return isOpaque ? Optional.empty() : Optional.of(picture);
    }

    public static byte[] jpeg(Picture picture, int quality) {
        return encode(picture, ".jpg", opencv_imgcodecs.IMWRITE_JPEG_QUALITY, quality);
    }

    public static byte[] png(Picture picture) {
        return encode(picture, ".png", opencv_imgcodecs.IMWRITE_PNG_COMPRESSION, 1);
    }

    private static byte[] encode(Picture picture, String format, int... settings) {
        return Mats.scoped(() -> encode(Mats.of(picture), format, settings));
    }

    static byte[] encode(Mat values, String format, int... settings) {
        BytePointer out = new BytePointer();
        opencv_imgcodecs.imencode(format, values, out, new IntPointer(settings));
        byte[] encoded = new byte[Math.toIntExact(out.limit())];
        out.get(encoded);
        return encoded;
    }
}
