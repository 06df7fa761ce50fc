package pearsort.journal;

import java.nio.file.Path;
import java.sql.SQLException;

/** The records cannot be read or written just now, most likely for a full disk. */
public final class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    StorageException(Path file, SQLException cause) {
        super(file.getFileName() + ": " + wordsOf(cause), cause);
    }

    /** The driver puts a code and its own gloss before what SQLite said. */
    static String wordsOf(Throwable cause) {
        return String.valueOf(cause.getMessage()).replaceFirst("^\\[\\w+] [^(]*\\((.*)\\)$", "$1");
    }
}
