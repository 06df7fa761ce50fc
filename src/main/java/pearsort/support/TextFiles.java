package pearsort.support;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the small text files that people write. */
public final class TextFiles {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private TextFiles() {}

    /** A text that travels in the jar. */
    public static String resource(String name) {
        try (InputStream in = requireNonNull(TextFiles.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** UTF-8, with or without the mark that Windows editors put first. {@code what} names the kind of file. */
    public static String read(Path file, String what) {
        return read(file, what, 1);
    }

    public static String read(Path file, String what, int mostMegabytes) {
        int mostBytes = mostMegabytes << 20;
        // A device or a pipe has no size to ask for.
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(mostBytes + 1);
            if (bytes.length > mostBytes) {
                throw new InputException(
                        file + ": this " + what + " is over the limit of " + mostMegabytes + " MB; check the path.");
            }
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString()
                    .replace(BYTE_ORDER_MARK, "");
        } catch (CharacterCodingException e) {
            throw new InputException(file + ": this " + what + " is not UTF-8 text; save it as UTF-8.", e);
        } catch (IOException e) {
            throw InputException.unreadable(file, what, e);
        }
    }
}
