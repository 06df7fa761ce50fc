package pearsort.hmi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import pearsort.journal.Json;
import pearsort.plant.User;

/** Calls the API as a plant's program would. */
public record Client(HttpClient http, String url, List<String> headers) {
    public static final String PASSWORD = "ripe: pëars";

    public record Answer(int status, byte[] bytes, HttpHeaders headers) {
        public String text() {
            return new String(bytes, StandardCharsets.UTF_8);
        }

        public JsonNode json() {
            assertThat(status).as(text()).isEqualTo(200);
            try {
                return Json.MAPPER.readTree(bytes);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        void isRefused(int with, String saying) {
            assertThat(status).as(text()).isEqualTo(with);
            assertThat(text()).startsWith("{\"error\":").contains(saying);
        }
    }

    public Client(String url) {
        this(HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build(), url, List.of());
    }

    Client with(String header, String value) {
        return new Client(
                http,
                url,
                Stream.concat(headers.stream(), Stream.of(header, value)).toList());
    }

    Client as(String user, String password) {
        return with(
                "Authorization",
                "Basic "
                        + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(StandardCharsets.UTF_8)));
    }

    /** Adds a user who is named for the rank. */
    Client as(User.Rank rank, Station station) {
        return as(station.users().put(Json.word(rank), rank, PASSWORD).name(), PASSWORD);
    }

    public Answer get(String path) {
        return send("GET", path, new byte[0]);
    }

    /** The JSON may have single quotes for double ones. */
    Answer send(String method, String path, String json) {
        return send(method, path, json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    Answer send(String method, String path, byte[] body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url + path))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
        if (!headers.isEmpty()) {
            request.headers(headers.toArray(String[]::new));
        }
        HttpResponse<byte[]> answer = http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .join();
        return new Answer(answer.statusCode(), answer.body(), answer.headers());
    }
}
