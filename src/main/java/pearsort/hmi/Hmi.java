package pearsort.hmi;

import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.util.JavalinException;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import pearsort.detect.DetectionJson;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.track.Sight;

/** Serves the page, {@code /health} and {@code /metrics}. Nothing here changes the line. */
public final class Hmi implements AutoCloseable {
    private static final double LEAST_SHOWN_SCORE = 0.35;
    private static final Pattern LOOPBACK_NAME = Pattern.compile("(?i)(localhost|127(\\.\\d+){3}|\\[?::1\\]?)(:\\d+)?");

    /** The boxes come with their own picture, so that they can never be drawn on another. */
    record PictureJson(int width, int height, byte[] jpeg, List<DetectionJson> detections) {}

    private final PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final LineStatus status;
    private final String host;
    private final Javalin server;

    /**
     * @param port 0 for any that is free
     * @throws InputException if the address cannot be listened on
     */
    public Hmi(String host, int port, int lanes) {
        this.host = host;
        status = new LineStatus(lanes, meters);
        server = Javalin.create(config -> {
                    config.showJavalinBanner = false;
                    config.startupWatcherEnabled = false;
                    config.staticFiles.add("/hmi");
                })
                .before(this::guard)
                .get("/health", this::health)
                .get(
                        "/metrics",
                        request ->
                                request.contentType("text/plain; version=0.0.4").result(meters.scrape()))
                .get("/api/lanes", request -> request.json(status.lanes()))
                .get("/api/lanes/{lane}/picture", this::picture);
        try {
            server.start(host, port);
        } catch (JavalinException e) {
            throw new InputException(
                    "hmi: " + host + " port " + port
                            + " cannot be listened on; stop the program that has it, or choose another hmi.port or hmi.host.",
                    e);
        }
    }

    /** A page of another site can reach loopback by pointing its own name there, but then its name is in Host. */
    private void guard(Context request) {
        if (LOOPBACK_NAME.matcher(host).matches()
                && !LOOPBACK_NAME.matcher(String.valueOf(request.host())).matches()) {
            throw new ForbiddenResponse("Open this page as localhost or 127.0.0.1.");
        }
        request.header("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'");
        request.header("Cache-Control", "no-store");
    }

    private void health(Context request) {
        List<LineStatus.Lane> lanes = status.lanes();
        boolean isSorting = lanes.stream().allMatch(lane -> lane.state().isSorting());
        request.status(isSorting ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                .json(Map.of(
                        "sorting",
                        isSorting,
                        "lanes",
                        lanes.stream()
                                .map(lane ->
                                        Map.of("number", lane.number(), "state", lane.state(), "note", lane.note()))
                                .toList()));
    }

    private void picture(Context request) {
        Sight sight = status.sight(
                        request.pathParamAsClass("lane", Integer.class).get())
                .orElseThrow(() -> new NotFoundResponse("This lane has no picture."));
        request.json(new PictureJson(
                sight.strip().width(),
                sight.strip().height(),
                PictureFiles.jpeg(sight.strip(), 85),
                sight.detections().stream()
                        .filter(found -> found.score() >= LEAST_SHOWN_SCORE)
                        .map(DetectionJson::of)
                        .toList()));
    }

    /** It must observe the line. */
    public LineStatus status() {
        return status;
    }

    public String url() {
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + server.port() + "/";
    }

    @Override
    public void close() {
        server.stop();
    }
}
