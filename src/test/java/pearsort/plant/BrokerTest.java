package pearsort.plant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.hivemq.client.mqtt.MqttClient;
import com.hivemq.client.mqtt.mqtt3.Mqtt3AsyncClient;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.awaitility.core.ConditionFactory;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import pearsort.Needs;
import pearsort.config.HmiSettings;
import pearsort.config.StationSettings;
import pearsort.hmi.WithStation;
import pearsort.journal.Json;
import pearsort.plc.LaneState;
import pearsort.sim.plc.PlcServer;

/** Against Debian's mosquitto. The line logs in over TLS; the test listens on a second, plain port. */
@Timeout(180)
class BrokerTest extends WithStation {
    private final int port = PlcServer.freePort();
    private final int plainPort = PlcServer.freePort();
    private final Map<String, String> heard = new ConcurrentHashMap<>();
    private Process mosquitto;

    @BeforeEach
    void prepare() throws IOException {
        Identity.own(folder, "broker", List.of());
        Files.writeString(folder.resolve("password.txt"), "secret\r\n");
        assertThat(new ProcessBuilder(
                                Needs.program("mosquitto_passwd").toString(),
                                "-c",
                                "-b",
                                folder.resolve("logins").toString(),
                                "line",
                                "secret")
                        .start()
                        .onExit()
                        .join()
                        .exitValue())
                .isZero();
        Files.writeString(folder.resolve("mosquitto.conf"), """
                user %4$s
                per_listener_settings true
                listener %1$d 127.0.0.1
                certfile %3$s/broker-certificate.pem
                keyfile %3$s/private/broker-key.pem
                password_file %3$s/logins
                listener %2$d 127.0.0.1
                allow_anonymous true
                """.formatted(
                        port, plainPort, folder, System.getProperty("user.name")));
    }

    private static ConditionFactory soon() {
        return await().atMost(Duration.ofSeconds(40)).ignoreExceptions();
    }

    private void startBroker() throws IOException {
        mosquitto = new ProcessBuilder(
                        Needs.program("mosquitto").toString(),
                        "-c",
                        folder.resolve("mosquitto.conf").toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Mqtt3AsyncClient listener = MqttClient.builder()
                .useMqttVersion3()
                .serverHost("127.0.0.1")
                .serverPort(plainPort)
                .buildAsync();
        soon().untilAsserted(() -> listener.connect().join());
        listener.subscribeWith()
                .topicFilter("#")
                .callback(message -> heard.put(
                        message.getTopic().toString(), new String(message.getPayloadAsBytes(), StandardCharsets.UTF_8)))
                .send()
                .join();
    }

    @AfterEach
    void stopBroker() {
        if (mosquitto != null) {
            mosquitto.destroyForcibly().onExit().join();
        }
    }

    private void openTrusting(@Nullable Path authority) {
        open(
                HmiSettings.onLoopback(0),
                null,
                new StationSettings.Mqtt(
                        "127.0.0.1", port, true, "plant/line1", "line", folder.resolve("password.txt"), authority));
    }

    private void awaitAlarm(boolean lasts) {
        soon().until(() -> station.records().alarms().standing().stream()
                        .anyMatch(alarm -> alarm.code().equals("broker_unreachable") && alarm.lasts())
                == lasts);
    }

    @Test
    void aLotThatEndsWhileTheBrokerIsDeadReachesItLaterEvenAcrossARestart() throws IOException {
        Path authority = folder.resolve("broker-certificate.pem");
        openTrusting(authority);
        awaitAlarm(true);
        long lot = station.records().lots().start("a/#+", "Müller", "", "ann").id();
        line.sort(70);
        station.records().lots().end(lot, "ann");
        close();

        startBroker();
        openTrusting(authority);
        soon().untilAsserted(() -> assertThat(heard)
                .containsEntry("plant/line1/online", "true")
                .containsKeys("plant/line1/status", "plant/line1/lots/2"));
        JsonNode report = Json.MAPPER.readTree(heard.get("plant/line1/lots/2"));
        assertThat(List.of(
                        report.at("/lot/name").asText(),
                        report.at("/graded/fruit").asText(),
                        report.at("/isFinal").asText()))
                .containsExactly("a/#+", "1", "true");
        station.observer().stateChanged(1, LaneState.FAULT, "Plug the camera in.");
        soon().untilAsserted(() -> assertThat(heard.get("plant/line1/alarms")).contains("Plug the camera in."));

        stopBroker();
        awaitAlarm(true);
        heard.clear();
        startBroker();
        awaitAlarm(false);
        close();
        soon().untilAsserted(() ->
                assertThat(heard).containsEntry("plant/line1/online", "false").doesNotContainKey("plant/line1/lots/2"));
    }

    @Test
    void aBrokerThatNobodyVouchesForGetsNothing() throws IOException {
        startBroker();
        openTrusting(null);
        awaitAlarm(true);
        assertThat(station.records().alarms().standing().get(0).cause()).contains("certif");
        assertThat(heard).isEmpty();
    }
}
