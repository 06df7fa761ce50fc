package pearsort.picture;

import java.io.IOException;
import java.io.UncheckedIOException;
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
        try (Stream<Path> files = Files.walk(folder, java.nio.file.FileVisitOption.FOLLOW_LINKS)) {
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

    /** Gives colour whatever the file holds, turned as its EXIF tag says. */
    public static Picture read(Path file) {
        byte[] encoded;
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new InputException(file + ": this picture is over the limit of 256 MB; save it smaller.");
            }
            encoded = Files.readAllBytes(file);
        } catch (IOException e) {
            throw InputException.unreadable(file, "picture", e);
        }
        return decode(encoded)
                .orElseThrow(
                        () -> new InputException(
                                file
                                        + ": this is not a readable picture of up to 200 megapixels; save it again as JPEG or PNG, or remove it."));
    }

    private static Optional<Picture> decode(byte[] encoded) {
        if (encoded.length == 0) {
            return Optional.empty();
        }
        return Mats.scoped(() -> {
            Mat bytes = Mats.of(encoded, encoded.length, 1, opencv_core.CV_8U);
            try {
                Mat decoded = opencv_imgcodecs.imdecode(bytes, opencv_imgcodecs.IMREAD_COLOR);
                return decoded.empty() ? Optional.empty() : Optional.of(Mats.toPicture(decoded));
            } catch (RuntimeException refusedByOpenCv) {
                return Optional.empty();
            }
        });
    }

    public static byte[] jpeg(Picture picture, int quality) {
        return encode(picture, ".jpg", opencv_imgcodecs.IMWRITE_JPEG_QUALITY, quality);
    }

    public static byte[] png(Picture picture) {
        return encode(picture, ".png", opencv_imgcodecs.IMWRITE_PNG_COMPRESSION, 1);
    }

    private static byte[] encode(Picture picture, String format, int... settings) {
        return Mats.scoped(() -> {
            BytePointer out = new BytePointer();
            opencv_imgcodecs.imencode(format, Mats.of(picture), out, new IntPointer(settings));
            byte[] encoded = new byte[Math.toIntExact(out.limit())];
            out.get(encoded);
            return encoded;
        });
    }
}
