package pearsort.config;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the pages and the API are served.
 *
 * @param names by which browsers reach this machine, beside its own name and addresses
 * @param tls null for a certificate of our own making
 */
public record HmiSettings(
        String host, int port, List<String> names, @Nullable Tls tls) {
    public static final int USUAL_PORT = 8080;

    /** PEM files. */
    public record Tls(Path certificate, Path key) {}

    public static HmiSettings onLoopback(int port) {
        return new HmiSettings(Hosts.LOOPBACK, port, List.of(), null);
    }

    /** A further name for loopback means a proxy in front, which shows the pages to a network just the same. */
    public boolean isExposed() {
        return !Hosts.isLoopback(host) || !names.isEmpty();
    }

    public boolean usesTls() {
        return isExposed() || tls != null;
    }
}
