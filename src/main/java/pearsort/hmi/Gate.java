package pearsort.hmi;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.ServiceUnavailableResponse;
import io.javalin.http.UnauthorizedResponse;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import pearsort.config.HmiSettings;
import pearsort.config.Hosts;
import pearsort.journal.Json;
import pearsort.plant.Logins;
import pearsort.plant.User;

/** Decides who gets in: no other site's page ever, nobody without a login from beyond loopback, and no change without a name. */
final class Gate {
    static final int MOST_VIEWERS = 32;

    private static final long VIEWER_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final Set<String> FRONT_PAGE = Set.of("/", "/index.html");
    private static final String BASIC = "Basic ";

    private final HmiSettings settings;
    private final Logins logins;
    private final Set<String> names = new HashSet<>();
    private final Map<String, Long> viewers = new HashMap<>();

    Gate(HmiSettings settings, Logins logins) {
        this.settings = settings;
        this.logins = logins;
        if (settings.isExposed()) {
            names.addAll(settings.names());
            names.addAll(List.of(settings.host(), Hosts.ownName(), Hosts.ownName() + ".local"));
            names.removeIf(Hosts::isWildcard);
        }
    }

    /** Before every request, for a file too. */
    void admit(Context request) {
        request.header(
                        "Content-Security-Policy",
                        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("X-Content-Type-Options", "nosniff")
                .header("Cache-Control", "no-store");
        // A page of another site can reach us by pointing its own name here, but then its name is in Host.
        String host = String.valueOf(request.host());
        if (!isOurs(host.replaceFirst(":\\d+$", "").toLowerCase(Locale.ROOT), request)) {
            throw new ForbiddenResponse(
                    settings.isExposed()
                            ? "This machine is not known by that name; add it to hmi.names."
                            : "Open this page as localhost or 127.0.0.1.");
        }
        String origin = request.header("Origin");
        boolean isForeign =
                origin != null && !origin.equalsIgnoreCase((settings.usesTls() ? "https://" : "http://") + host);
        // Browsers send no Origin for a picture or a script, but they do send this. A link to the front page is
        // welcome.
        boolean isFromElsewhere =
                String.valueOf(request.header("Sec-Fetch-Site")).endsWith("-site")
                        && !FRONT_PAGE.contains(request.path());
        if (isForeign || isFromElsewhere) {
            throw new ForbiddenResponse("Another site's page may not use this one.");
        }
        countViewer(request.header("X-Viewer"));
    }

    private boolean isOurs(String name, Context request) {
        if (Hosts.isLoopback(name) || names.contains(name)) {
            return true;
        }
        try {
            return Hosts.isAddress(name)
                    && InetAddress.getByName(name)
                            .equals(InetAddress.getByName(request.req().getLocalAddr()));
        } catch (UnknownHostException malformed) {
            return false;
        }
    }

    /** Each open page sends a random name for itself with the requests that it repeats. */
    private synchronized void countViewer(@Nullable String viewer) {
        if (viewer != null) {
            long now = System.nanoTime();
            viewers.values().removeIf(nanos -> now - nanos > VIEWER_NANOS);
            if (viewers.size() >= MOST_VIEWERS && !viewers.containsKey(viewer)) {
                throw new ServiceUnavailableResponse(
                        "The limit of " + MOST_VIEWERS + " open pages is reached; close another.");
            }
            viewers.put(viewer, now);
        }
    }

    /** Cookies do not tell ports apart, and one machine may run several lines. */
    static String cookieName(Context request) {
        return "pearsort" + request.req().getLocalPort();
    }

    Optional<User> userOf(Context request) {
        String header = request.header("Authorization");
        if (header == null || !header.startsWith(BASIC)) {
            return Optional.ofNullable(request.cookie(cookieName(request))).flatMap(logins::userOf);
        }
        String pair;
        try {
            pair = new String(Base64.getDecoder().decode(header.substring(BASIC.length())), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
        int colon = pair.indexOf(':');
        return colon < 0
                ? Optional.empty()
                : logins.check(pair.substring(0, colon), pair.substring(colon + 1), request.ip());
    }

    boolean mayLook(Context request) {
        return !settings.isExposed() || userOf(request).isPresent();
    }

    User require(Context request, User.Rank rank) {
        User user = userOf(request).orElseThrow(() -> new UnauthorizedResponse("Log in first."));
        if (!user.mayActAs(rank)) {
            throw new ForbiddenResponse("This needs an " + Json.word(rank) + "; log in as one.");
        }
        return user;
    }
}
