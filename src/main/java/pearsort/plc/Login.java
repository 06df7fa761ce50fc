package pearsort.plc;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pearsort.support.InputException;
import pearsort.support.TextFiles;

/**
 * A user of the PLC. The password is read at each connect and is no part of the settings, so nothing can print it.
 *
 * @param passwordFile null for the systemd credential, outside systemd
 */
public record Login(String user, @Nullable Path passwordFile) {
    private static final String CREDENTIAL = "plc-password";

    /** The password is the credential that systemd hands to the service. */
    public static Login byCredential(String user) {
        String folder = System.getenv("CREDENTIALS_DIRECTORY");
        return new Login(user, folder == null ? null : Path.of(folder, CREDENTIAL));
    }

    public String password() throws PlcException {
        if (passwordFile == null) {
            throw new PlcException("There is no password for the PLC's user " + user
                    + "; name a file in plc.passwordFile, or run under systemd with LoadCredential=" + CREDENTIAL
                    + ":FILE.");
        }
        List<String> lines;
        try {
            lines = TextFiles.read(passwordFile, "password file")
                    .lines()
                    .filter(line -> !line.isBlank())
                    .toList();
        } catch (InputException e) {
            throw new PlcException(String.valueOf(e.getMessage()), e);
        }
        if (lines.size() != 1) {
            throw new PlcException(passwordFile + ": this password file has " + lines.size()
                    + " lines of text; put the password in it, and nothing else.");
        }
        return lines.get(0);
    }
}
