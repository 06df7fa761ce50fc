package pearsort.hmi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pearsort.config.HmiSettings;
import pearsort.config.StationSettings;
import pearsort.journal.FakeLine;
import pearsort.journal.Report;
import pearsort.plant.User;
import pearsort.sim.Scoreboard;
import pearsort.sim.plc.PlcServer;

/** The real line sorts on, whatever happens beside it. */
@Tag("long")
@Timeout(300)
class HardshipTest {
    private static final int VIEWERS = 20;

    @TempDir
    Path folder;

    /** Asks for far more than any buffer holds, and reads none of it. */
    private static Socket stalledViewer(String url) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(1024);
        socket.connect(new InetSocketAddress(
                InetAddress.getLoopbackAddress(), URI.create(url).getPort()));
        socket.getOutputStream()
                .write("GET /api/lanes/1/picture HTTP/1.1\r\nHost: localhost\r\n\r\n"
                        .repeat(400)
                        .getBytes(StandardCharsets.US_ASCII));
        return socket;
    }

    @Test
    void withTwentyViewersOneStalledADeadBrokerAndAFullDiskNoWordIsLateAndAlarmsSayWhatIsLost() throws IOException {
        StationSettings.Mqtt dead =
                new StationSettings.Mqtt("127.0.0.1", PlcServer.freePort(), false, "pearsort", null, null, null);
        ScheduledExecutorService viewers = Executors.newScheduledThreadPool(4);
        try (RunningLine running = new RunningLine(
                new StationSettings(folder, "Test", 50_000_000, null, HmiSettings.onLoopback(0), null, dead), 5)) {
            Scoreboard.Score before = running.after(5);
            FakeLine.setDiskFull(running.station.records(), true);
            Client client = new Client(running.station.url());
            // As often as the overview asks.
            List<? extends Future<?>> viewing = IntStream.range(1, VIEWERS)
                    .mapToObj(number -> client.with("X-Viewer", "" + number))
                    .map(viewer -> viewers.scheduleWithFixedDelay(
                            () -> {
                                viewer.get("api/status").json();
                                IntStream.range(0, 3)
                                        .forEach(i -> assertThat(viewer.get("api/lanes/1/picture")
                                                        .status())
                                                .isEqualTo(200));
                            },
                            0,
                            400,
                            TimeUnit.MILLISECONDS))
                    .toList();
            Socket stalled = stalledViewer(running.station.url());
            Scoreboard.Score after;
            try (stalled) {
                after = running.after(80);
            }
            System.out.println("FIGURE " + before + " then " + after);
            assertThat(viewing).noneMatch(Future::isDone);
            assertThat(after.late()).isEqualTo(before.late());
            assertThat(after.fallback() - before.fallback()).isLessThanOrEqualTo(4);
            assertThat(client.get("api/status").json().get("alarms").findValuesAsText("cause"))
                    .anyMatch(cause ->
                            cause.contains("broker cannot be reached") && cause.contains("live status is lost"))
                    .anyMatch(cause -> cause.contains("disk is full") && cause.contains("a restart would lose them"));

            viewers.shutdownNow();
            FakeLine.setDiskFull(running.station.records(), false);
            running.station.records().flush();
            Report report = running.station.records().archive().reports().of(1).orElseThrow();
            assertThat(report.outlets().stream().mapToLong(Report.Share::fruit).sum())
                    .isGreaterThanOrEqualTo(after.fruit() - 2);
        } finally {
            viewers.shutdownNow();
        }
    }

    @Test
    void aModelIsUploadedTriedInShadowSwitchedToAndBackWhileTheLineSorts() throws IOException {
        try (RunningLine running = new RunningLine(FakeLine.settings(folder), 5)) {
            Client engineer = new Client(running.station.url()).as(User.Rank.ENGINEER, running.station);
            String shipped = running.line.modelHash();
            // The same network with a doc_string added: it sees the same, under another hash.
            ByteArrayOutputStream other = new ByteArrayOutputStream();
            other.writeBytes(Files.readAllBytes(Path.of("models/eclpod.onnx")));
            other.writeBytes(new byte[] {0x32, 1, 'x'});
            engineer.send("PUT", "api/models/other.onnx", other.toByteArray()).json();
            engineer.send("POST", "api/models/shadow", "{'file': 'other.onnx'}").json();
            Scoreboard.Score before = running.after(5);
            JsonNode shadow = Operator.soon()
                    .until(
                            () -> engineer.get("api/models").json().get("shadow"),
                            tried -> tried.get("frames").asInt() >= 8
                                    && !tried.get("labels").isEmpty());
            assertThat(shadow.get("framesInDispute").asInt()).isZero();

            engineer.send("POST", "api/models/switch", "{'file': 'other.onnx'}").json();
            String switched = running.line.modelHash();
            running.after(14);
            engineer.send("POST", "api/models/switch", "{'file': null}").json();
            assertThat(running.after(14).late()).isEqualTo(before.late());
            List<String> hashes = engineer.get("api/fruit").json().findValuesAsText("modelHash");
            assertThat(switched).isNotEqualTo(shipped);
            assertThat(hashes).startsWith(shipped).contains(switched);
        }
    }
}
