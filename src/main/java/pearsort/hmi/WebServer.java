package pearsort.hmi;

import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.json.JavalinJackson;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jetty.server.ConnectionLimit;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.config.HmiSettings;
import pearsort.config.Hosts;
import pearsort.config.StationSettings;
import pearsort.journal.ConflictException;
import pearsort.journal.Json;
import pearsort.journal.StorageException;
import pearsort.plant.Identity;
import pearsort.plant.Logins;
import pearsort.support.InputException;

/** Serves the pages and the API, within limits, and turns each failure into a sentence. */
final class WebServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final int MOST_THREADS = 64;
    private static final int MOST_CONNECTIONS = 400;
    private static final long IDLE_MILLIS = 15_000;

    private final HmiSettings settings;
    private final Javalin server;

    WebServer(StationSettings station, Logins logins, List<Routes.Api> apis) {
        settings = station.hmi();
        SslContextFactory.Server tls = settings.usesTls() ? tls(settings, station.dataDir()) : null;
        QueuedThreadPool threads = new QueuedThreadPool(MOST_THREADS, 4);
        threads.setName("hmi");
        threads.setDaemon(true);
        server = Javalin.create(config -> {
            config.showJavalinBanner = false;
            config.startupWatcherEnabled = false;
            config.staticFiles.add("/hmi");
            config.jsonMapper(new JavalinJackson(Json.MAPPER, false));
            config.http.disableCompression();
            config.jetty.threadPool = threads;
            config.jetty.addConnector((jetty, http) -> connector(jetty, http, station.hmi(), tls));
        });
        Gate gate = new Gate(settings, logins);
        server.before(gate::admit);
        apis.forEach(api -> api.addTo(new Routes(server, gate)));
        server.exception(
                        HttpResponseException.class,
                        (e, request) -> refuse(request, HttpStatus.forStatus(e.getStatus()), e.getMessage()))
                .exception(
                        InputException.class, (e, request) -> refuse(request, HttpStatus.BAD_REQUEST, e.getMessage()))
                .exception(
                        ConflictException.class, (e, request) -> refuse(request, HttpStatus.CONFLICT, e.getMessage()))
                .exception(
                        Logins.BusyException.class,
                        (e, request) -> refuse(request, HttpStatus.TOO_MANY_REQUESTS, e.getMessage()))
                .exception(StorageException.class, WebServer::refuseForStorage)
                .exception(IOException.class, WebServer::refuseForStorage)
                .exception(Exception.class, (e, request) -> {
                    LOG.error("A request for {} failed", request.endpointHandlerPath(), e);
                    refuse(
                            request,
                            HttpStatus.INTERNAL_SERVER_ERROR,
                            "pearsort failed at this; its log has the details.");
                });
        try {
            server.start();
        } catch (JavalinException e) {
            throw new InputException(
                    "hmi: " + settings.host() + " port " + settings.port()
                            + " cannot be listened on; stop the program that has it, or choose another hmi.port or hmi.host.",
                    e);
        }
    }

    private static SslContextFactory.Server tls(HmiSettings settings, Path dataDir) {
        Identity identity = settings.tls() != null
                ? Identity.read(settings.tls().certificate(), settings.tls().key())
                : Identity.own(
                        dataDir,
                        "hmi",
                        Stream.concat(Stream.of(settings.host()), settings.names().stream())
                                .toList());
        LOG.info("The pages' certificate has the SHA-256 fingerprint {}.", identity.fingerprint());
        SslContextFactory.Server tls = new SslContextFactory.Server();
        tls.setKeyStore(identity.keyStore());
        tls.setKeyStorePassword("");
        return tls;
    }

    private static ServerConnector connector(
            Server jetty, HttpConfiguration http, HmiSettings settings, SslContextFactory.@Nullable Server tls) {
        // The gate checks the host; the certificate need not know an address that this machine was given later.
        http.addCustomizer(new SecureRequestCustomizer(false));
        ServerConnector connector = new ServerConnector(jetty, tls, new HttpConnectionFactory(http));
        connector.setHost(settings.host());
        connector.setPort(settings.port());
        connector.setIdleTimeout(IDLE_MILLIS);
        jetty.addBean(new ConnectionLimit(MOST_CONNECTIONS, connector));
        return connector;
    }

    private static void refuseForStorage(Exception failure, Context request) {
        refuse(
                request,
                HttpStatus.INSUFFICIENT_STORAGE,
                "Nothing was changed (" + failure.getMessage() + "); check the free space on the disk.");
    }

    private static void refuse(Context request, HttpStatus status, @Nullable String sentence) {
        request.status(status).json(Map.of("error", String.valueOf(sentence)));
    }

    String url() {
        return (settings.usesTls() ? "https://" : "http://") + Hosts.inUrl(settings.host()) + ":" + server.port() + "/";
    }

    @Override
    public void close() {
        server.stop();
    }
}
