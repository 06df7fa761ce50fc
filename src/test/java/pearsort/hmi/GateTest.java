package pearsort.hmi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyStore;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import pearsort.config.Config;
import pearsort.config.HmiSettings;
import pearsort.config.StationSettings;
import pearsort.journal.FakeLine;
import pearsort.journal.Json;
import pearsort.plant.Identity;
import pearsort.plant.Logins;
import pearsort.plant.User;
import pearsort.plant.Users;
import pearsort.support.InputException;

class GateTest extends WithStation {
    private static final String LOT = "{'name': 'A'}";

    private int port() {
        return URI.create(station.url()).getPort();
    }

    private static String askAs(String host, Socket socket) throws IOException {
        try (socket) {
            socket.getOutputStream()
                    .write(("GET /health HTTP/1.0\r\nHost: " + host + "\r\n\r\n").getBytes(StandardCharsets.US_ASCII));
            return new String(socket.getInputStream().readNBytes(12), StandardCharsets.US_ASCII).substring(9);
        }
    }

    @Test
    void anotherSitesPageCanNeitherReadNorChange() throws IOException {
        open();
        Client operator = anybody.as(User.Rank.OPERATOR, station);
        for (String origin : List.of("http://other.example", "null", "http://127.0.0.1:1")) {
            operator.with("Origin", origin).get("api/status").isRefused(403, "Another site");
            operator.with("Origin", origin).send("POST", "api/lots", LOT).isRefused(403, "Another site");
        }
        anybody.with("Sec-Fetch-Site", "same-site")
                .get("api/lots/1/report.html")
                .isRefused(403, "Another site");
        assertThat(anybody.with("Sec-Fetch-Site", "cross-site").get("").status())
                .isEqualTo(200);
        for (String host :
                List.of("other.example", "127.0.0.1.other.example", "localhost.other.example:80", "192.0.2.1")) {
            assertThat(askAs(host, new Socket(InetAddress.getLoopbackAddress(), port())))
                    .as(host)
                    .isEqualTo("403");
        }
        assertThat(askAs("LocalHost:9", new Socket(InetAddress.getLoopbackAddress(), port())))
                .isEqualTo("200");
        assertThat(station.records().lots().current().name()).isEmpty();
        assertThat(operator.with("Origin", "http://127.0.0.1:" + port())
                        .send("POST", "api/lots", LOT)
                        .status())
                .isEqualTo(200);
    }

    @Test
    void eachRouteInTheManualNeedsTheRankThatItSaysOnLoopbackToo() throws IOException {
        open();
        assertThat(station.users().all()).isEmpty();
        Map<String, Client> clients = new LinkedHashMap<>(Map.of("look", anybody));
        Arrays.stream(User.Rank.values()).forEach(rank -> clients.put(Json.word(rank), anybody.as(rank, station)));
        List<String> ranks = List.copyOf(clients.keySet());
        Matcher routes = Pattern.compile("\\| `(GET|POST|PUT|DELETE) /(\\S+)` \\| (look|operator|engineer) \\|")
                .matcher(Files.readString(Path.of("docs/api.md")));
        assertThat(routes.results().toList())
                .hasSizeGreaterThan(28)
                .allSatisfy(route -> clients.forEach((rank, client) -> {
                    Client.Answer answer =
                            client.send(route.group(1), route.group(2).replaceAll("\\{\\w+}", "1"), "");
                    assertThat(answer.status() == 401 || answer.status() == 403)
                            .as(route.group() + rank)
                            .isEqualTo(ranks.indexOf(rank) < ranks.indexOf(route.group(3)));
                    assertThat(answer.status()).isLessThan(500);
                    assertThat(answer.text()).doesNotContain("Endpoint");
                }));
    }

    @Test
    void beyondLoopbackThereIsOnlyTlsAndNothingButHealthWithoutALogin() throws Exception {
        open(new HmiSettings("127.0.0.1", 0, List.of("line1.example"), null), null, null);
        Path certificate = folder.resolve("data/hmi-certificate.pem");
        Path key = folder.resolve("data/private/hmi-key.pem");
        KeyStore trusted = Identity.read(certificate, key).keyStore();
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(trusted);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        Client stranger = new Client(HttpClient.newBuilder().sslContext(tls).build(), station.url(), List.of());

        assertThatThrownBy(() -> new Client(station.url().replace("https", "http")).get("health"))
                .isInstanceOf(CompletionException.class);
        assertThat(stranger.get("health").text()).isEqualTo("{\"sorting\":true}");
        for (String path :
                List.of("api/status", "metrics", "api/fruit", "api/lots/1/report.csv", "api/lanes/1/picture")) {
            stranger.get(path).isRefused(401, "Log in");
        }
        assertThat(stranger.as(User.Rank.VIEWER, station).get("metrics").status())
                .isEqualTo(200);
        assertThat(stranger.send("POST", "api/session", "{'name': 'viewer', 'password': '" + Client.PASSWORD + "'}")
                        .headers()
                        .firstValue("Set-Cookie"))
                .get()
                .asString()
                .contains("Secure", "HttpOnly", "SameSite=Strict");
        assertThat(askAs("line1.example", tls.getSocketFactory().createSocket("127.0.0.1", port())))
                .isEqualTo("200");
        assertThat(askAs("other.example", tls.getSocketFactory().createSocket("127.0.0.1", port())))
                .isEqualTo("403");
        assertThat(Files.getPosixFilePermissions(key.getParent()))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));

        Identity.own(folder, "other", List.of());
        assertThatThrownBy(() -> Identity.read(folder.resolve("other-certificate.pem"), key))
                .hasMessageContaining("does not go with the key");
    }

    @Test
    void aSessionEndsWithItsLogoutOrItsPassword() throws IOException {
        open();
        Client basic = anybody.as(User.Rank.OPERATOR, station);
        Supplier<Client> logIn = () -> anybody.with(
                "Cookie",
                anybody.send("POST", "api/session", "{'name': 'Operator', 'password': '" + Client.PASSWORD + "'}")
                        .headers()
                        .firstValue("Set-Cookie")
                        .orElseThrow()
                        .replaceFirst(";.*", ""));
        Client first = logIn.get();
        Client second = logIn.get();
        assertThat(first.send("POST", "api/lots", LOT).json().get("startedBy").asText())
                .isEqualTo("operator");
        first.send("DELETE", "api/session", "");
        first.send("POST", "api/lots/2/end", "").isRefused(401, "Log in");
        assertThat(List.of(second, basic))
                .allMatch(client -> client.get("api/session").json().hasNonNull("user"));
        station.users().put("operator", User.Rank.OPERATOR, "another password");
        assertThat(List.of(second, basic))
                .noneMatch(client -> client.get("api/session").json().hasNonNull("user"));
        station.close();
        assertThat(Files.readString(folder.resolve("data/private/users.db"), StandardCharsets.ISO_8859_1))
                .contains("$argon2id$")
                .doesNotContain("another password");
    }

    @Test
    void wrongPasswordsAreSlowedDownAndAShiftsLoginEnds() {
        AtomicLong nanos = new AtomicLong();
        try (Users users = new Users(folder)) {
            users.put("ann", User.Rank.OPERATOR, Client.PASSWORD);
            Logins logins = new Logins(users, nanos::get);
            IntStream.range(0, 10)
                    .forEach(i ->
                            assertThat(logins.logIn("ann", "wrong", "here")).isEmpty());
            assertThatThrownBy(() -> logins.logIn("ann", Client.PASSWORD, "here"))
                    .isInstanceOf(Logins.BusyException.class);
            assertThat(logins.logIn("ann", Client.PASSWORD, "elsewhere")).isPresent();
            nanos.addAndGet(TimeUnit.MINUTES.toNanos(1));
            String token = logins.logIn("ann", Client.PASSWORD, "here").orElseThrow();
            assertThat(logins.userOf(token)).isPresent();
            nanos.addAndGet(TimeUnit.HOURS.toNanos(12));
            assertThat(logins.userOf(token)).isEmpty();
        }
    }

    @Test
    void bodiesAndViewersHaveLimitsAndBadInputGetsASentence() {
        open();
        Client operator = anybody.as(User.Rank.OPERATOR, station);
        operator.send("POST", "api/lots", new byte[Call.MOST_BODY_BYTES + 1]).isRefused(413, "256 kB");
        Map.of(
                        "[".repeat(5000),
                        "not valid JSON",
                        "",
                        "JSON object",
                        "{'name': 7}",
                        "name must be text",
                        "{'nmae': 'A'}",
                        "nmae is unknown",
                        "{'name': 'A', 'name': 'B'}",
                        "Duplicate",
                        "{}",
                        "name is missing")
                .forEach((body, sentence) ->
                        operator.send("POST", "api/lots", body).isRefused(400, sentence));
        anybody.get("api/fruit?limit=501").isRefused(400, "from 1 to 500");
        anybody.get("api/fruit?corrected=1").isRefused(400, "true or false");
        assertThat(anybody.get("api/lots/1/report.csv?decimalComma=True").text())
                .contains("lot;grower");
        anybody.get("api/fruit?outcome=lost").isRefused(400, "graded");
        anybody.get("api/lanes/x/picture").isRefused(400, "whole number");
        anybody.get("api/lanes/2/picture").isRefused(404, "no picture");
        IntStream.range(0, Gate.MOST_VIEWERS)
                .forEach(viewer ->
                        anybody.with("X-Viewer", "" + viewer).get("api/status").json());
        anybody.with("X-Viewer", "one more").get("api/status").isRefused(503, "32 open pages");
        anybody.with("X-Viewer", "31").get("api/status").json();
    }

    @Test
    void aTakenPortGetsASentenceAndLeavesTheFolderFree() {
        open();
        StationSettings clashing = StationSettings.local(folder.resolve("other"), "Other", port());
        assertThatThrownBy(() -> new Station(clashing, Config.defaultProgram(), 1, new FakeLine()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("hmi.port");
        new Station(FakeLine.settings(folder.resolve("other")), Config.defaultProgram(), 1, new FakeLine()).close();
    }
}
