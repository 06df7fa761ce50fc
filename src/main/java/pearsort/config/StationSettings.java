package pearsort.config;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * All that the records, the pages and the plant's systems need to know.
 *
 * @param name of this line, as plant systems see it
 * @param keepFruitDays after which a closed lot keeps only its report; null for ever
 */
public record StationSettings(
        Path dataDir,
        String name,
        long pictureBytes,
        @Nullable Integer keepFruitDays,
        HmiSettings hmi,
        @Nullable OpcUa opcUa,
        @Nullable Mqtt mqtt) {
    static final int USUAL_PICTURES_MB = 4000;
    static final long MB = 1_000_000;

    /** @param isSecured whether clients must encrypt and log in */
    public record OpcUa(String host, int port, boolean isSecured) {}

    /** @param authority a PEM file with the certificates that vouch for the broker; null for the system's */
    public record Mqtt(
            String host,
            int port,
            boolean usesTls,
            String topic,
            @Nullable String username,
            @Nullable Path passwordFile,
            @Nullable Path authority) {}

    /** Pages on loopback, few pictures, and no plant system. */
    public static StationSettings local(Path dataDir, String name, int port) {
        return new StationSettings(dataDir, name, 200 * MB, null, HmiSettings.onLoopback(port), null, null);
    }
}
