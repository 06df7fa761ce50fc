package pearsort.plc;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A signed and encrypted session.
 *
 * @param login null for an anonymous user
 */
public record Security(Path pkiFolder, @Nullable Login login) {
    public Certificates certificates() {
        return new Certificates(pkiFolder, "pearsort");
    }
}
