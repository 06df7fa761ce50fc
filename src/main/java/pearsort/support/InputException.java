package pearsort.support;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A wrong call, config or input file. The message is one sentence that names the file, the place and the mend. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(String sentence) {
        super(oneLine(sentence));
    }

    public InputException(String sentence, Throwable cause) {
        super(oneLine(sentence), cause);
    }

    /** A sentence may quote a file's name or content, and those may hold anything. */
    private static String oneLine(String sentence) {
        return sentence.replaceAll("\\p{Cntrl}+", " ");
    }

    /** {@code what} says what the file should be, such as "model". */
    public static InputException unreadable(Path file, String what, IOException cause) {
        String why;
        if (cause instanceof NoSuchFileException) {
            why = "does not exist; check the path";
        } else if (cause instanceof AccessDeniedException) {
            why = "may not be read by this user; check its permissions";
        } else if (Files.isDirectory(file)) {
            why = "is a folder; name the file itself";
        } else {
            why = "cannot be read (" + cause.getMessage() + "); restore it from a good copy";
        }
        return new InputException(file + ": this " + what + " " + why + ".", cause);
    }

    public static InputException unwritable(Path file, IOException cause) {
        String reason = cause instanceof FileSystemException named ? named.getReason() : cause.getMessage();
        return new InputException(
                file + ": cannot be written" + (reason == null ? "" : " (" + reason + ")")
                        + "; choose a folder that has room, and that this user may write to.",
                cause);
    }
}
