package pearsort.camera.stream;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pearsort.camera.Camera;
import pearsort.camera.Source;

/**
 * A network camera, read over TCP.
 *
 * @param url it may hold a password, so messages use {@link #toString}
 */
public record Rtsp(String url) implements Source {
    private static final Pattern URL = Pattern.compile(
            "(?i)rtsp://(?:[^/?#\\s]*@)?(?<host>(?:[\\w.-]+|\\[[\\da-f:]+\\])(?::\\d{1,5})?)(?<path>/[^?\\s]*)?(?:\\?\\S*)?");

    /** Nothing if it is no such address. */
    public static Optional<Rtsp> parse(String url) {
        return URL.matcher(url).matches()
                ? Optional.of(new Rtsp("rtsp" + url.substring("rtsp".length())))
                : Optional.empty();
    }

    @Override
    public Camera open() {
        Input input = new Input(
                "rtsp",
                url,
                Map.of(
                        "rtsp_transport", "tcp",
                        "allowed_media_types", "video",
                        "protocol_whitelist", "rtsp,tcp",
                        "timeout", String.valueOf(Demuxer.PATIENCE.toNanos() / 1000)),
                "check its cable, power and address");
        return StreamLink.camera(toString(), input, null);
    }

    /** Some makers put the password in the query or in the path. */
    @Override
    public String toString() {
        Matcher parts = URL.matcher(url);
        if (!parts.matches() || url.indexOf('@', parts.end("host")) >= 0) {
            return "rtsp://…";
        }
        String path = Objects.requireNonNullElse(parts.group("path"), "");
        return "rtsp://" + parts.group("host") + (path.contains("=") ? "/…" : path);
    }
}
