package pearsort.support;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes files so that a kill or a full disk leaves the old content, never half of the new. */
public final class SafeFiles {
    private SafeFiles() {}

    /** For what is too large to be held twice. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void write(Path file, byte[] content) {
        write(file, out -> out.write(content));
    }

    public static void write(Path file, Content content) {
        replace(file, content, CREATE, TRUNCATE_EXISTING);
    }

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** For a key or a certificate, which must outlive a power cut. Waiting for the disk is too slow for bulk. */
    public static void writeSynced(Path file, byte[] content) {
        replace(file, out -> out.write(content), CREATE, TRUNCATE_EXISTING, SYNC);
    }

    private static void replace(Path file, Content content, OpenOption... options) {
        Path target = file.toAbsolutePath();
        Path partial = target.resolveSibling("." + target.getFileName() + ".part");
        try {
            Files.createDirectories(target.getParent());
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial, options))) {
                content.writeTo(out);
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw InputException.unwritable(file, e);
        } finally {
            partial.toFile().delete();
        }
    }
}
