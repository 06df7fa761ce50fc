package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.Fixtures;
import pearsort.plc.Tag;
import pearsort.sim.plc.PlcServer;

/** What systemd and an administrator ask of the daemon. */
@Timeout(240)
class ServiceTest {
    @TempDir
    Path folder;

    @Test
    @org.junit.jupiter.api.Tag("long")
    void itIsReadyWithoutItsPlcReloadsOnlyARightConfigAndStopsCleanly() throws Exception {
        Path lineFolder = Files.createDirectory(folder.resolve("Straße 1"));
        PatternReel.write(lineFolder.resolve("çekim.mp4"));
        try (PatternLine line = new PatternLine(1, 5)) {
            int pages = PlcServer.freePort();
            String text = PatternReel.config(line.port, "auto", List.of("çekim.mp4"))
                    .replace("port: 0", "port: " + pages)
                    .replace("right", "RIGHT")
                    .replace("trigger", "TRIGGER");
            Path config = Files.writeString(lineFolder.resolve("line.yaml"), text);
            try (Service service = new Service(
                            config, Map.of("LC_ALL", "C", "JAVA_OPTS", "-Duser.language=tr -Duser.country=TR"));
                    ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                service.awaitTold("READY=1", 1);
                service.awaitTold("WATCHDOG=1", 3);
                line.serve();
                line.awaitGrading(3);
                Call.of("run", "--config", config).isRefusedWith("another pearsort");

                long arm = line.plc.get(Tag.Lane.of(1, 0).firstTrigger());
                Files.writeString(config, text.replace("0.625", "0,625"));
                service.signal("HUP");
                service.awaitTold("STATUS=The old config stays. " + config + ", line 15", 1);
                line.awaitGrading(3);
                assertThat(line.plc.get(Tag.Lane.of(1, 0).firstTrigger()))
                        .as("the lane stays armed: " + service.log())
                        .isEqualTo(arm);

                Files.writeString(config, text.replace("port: " + pages, "port: " + taken.getLocalPort()));
                service.signal("HUP");
                service.awaitTold("STATUS=The old config stays", 2);
                line.awaitGrading(3);

                Files.writeString(
                        config, text.replace("extra: 1, class1: 1, class2: 2", "extra: 7, class1: 7, class2: 7"));
                service.signal("HUP");
                await().atMost(Duration.ofSeconds(60)).until(() -> line.lastPackOutlet == 7);

                assertThat(bundle(config).get("metrics.txt")).contains("pearsort_lane_state");

                line.awaitGrading(3);
                long graded = line.graded.size();
                service.process.destroy();
                assertThat(service.process.waitFor()).isEqualTo(143);
                assertThat(line.graded.size() - graded).as("the words in hand").isGreaterThanOrEqualTo(4);
                assertThat(line.plc.get(Tag.Lane.of(1, 0).state())).isZero();
                assertThat(service.told())
                        .as("a slow reload does not trip the watchdog")
                        .containsSubsequence(
                                "RELOADING=1",
                                "WATCHDOG_USEC=900000000",
                                "READY=1",
                                "WATCHDOG_USEC=20000000",
                                "STOPPING=1");
                assertThat(service.log().lines())
                        .allMatch(entry -> entry.matches("<[346]>.+"))
                        .anyMatch(entry -> entry.startsWith("<3>The old config"));
                assertThat(line.wrong).isEmpty();
            }
        }
    }

    @Test
    @org.junit.jupiter.api.Tag("long")
    void aStopWhileTheModelWarmsUpIsAsCleanAsAnyOther() throws Exception {
        try (Service service = new Service(Daemons.config(folder, PlcServer.freePort(), text -> text), Map.of())) {
            await().atMost(Duration.ofSeconds(90)).until(() -> Files.exists(folder.resolve("data/lock")));
            service.process.destroy();
            assertThat(service.process.waitFor()).as(service.log()).isEqualTo(143);
            assertThat(service.log().lines()).allMatch(entry -> entry.matches("<[46]>.+"));
        }
    }

    @Test
    void aDataDirThatTheUnitMayNotWriteToIsRefusedByItsKey() throws Exception {
        Files.createFile(folder.resolve("lane1.mp4"));
        Path config = Files.writeString(folder.resolve("line.yaml"), Fixtures.CONFIG.replace("./data", "/proc/data"));
        try (Service service = new Service(config, Map.of("STATE_DIRECTORY", "/var/lib/pearsort/line"))) {
            assertThat(service.process.waitFor()).isEqualTo(2);
            assertThat(service.log()).hasLineCount(1).contains("dataDir", "/var/lib/pearsort/line");
        }
    }

    private Map<String, String> bundle(Path config) throws IOException {
        Path file = Files.createTempDirectory(folder, "out").resolve("support.zip");
        Call call = Call.of("support", "--config", config, "--out", file);
        assertThat(call.exit()).as(call.err()).isZero();
        Map<String, String> parts = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                parts.put(entry.getName(), new String(zip.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return parts;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "source: rtsp://admin:hunter2@127.0.0.1/a",
                "source: \"rtsp://admin:x@ /hunter2@127.0.0.1/a\"",
                "source: rtsp://127.0.0.1/user=admin&pwd=hunter2",
                "source: a.mp4 # the password is hunter2",
                "source: a.mp4\n        Password: hunter2",
                "source: [rtsp://admin:hunter2@127.0.0.1"
            })
    void aSupportBundleHoldsNoSecretEvenOfABrokenConfig(String source) throws IOException {
        String text = Fixtures.CONFIG.replace("source: lane1.mp4", source);
        Map<String, String> parts = bundle(Files.writeString(folder.resolve("line.yaml"), text));
        assertThat(parts.get("versions.txt")).contains("pearsort", "java.version");
        assertThat(parts.get("config.json")).containsAnyOf("carrierPitchMm", "not valid YAML");
        assertThat(parts.values()).noneMatch(part -> part.contains("hunter2"));
    }

    @Test
    @org.junit.jupiter.api.Tag("long")
    void benchTimesTheStagesAndHoldsAGentleRate() throws IOException {
        Call call = Call.of("bench", "--lanes", 1, "--rate", 4, "--seconds", 5, "--write-ms", 50, "--json");
        assertThat(call.exit()).as(call.err() + call.out()).isZero();
        assertThat(call.json().get(0).get("msAFrame")).hasSize(6).allMatch(millis -> millis.asDouble() > 0);
        assertThat(call.json().get(1).get("carriers").asInt()).isGreaterThan(15);
        assertThat(call.json().get(1).get("rightOutlet").asDouble()).isGreaterThan(0.8);
        assertThat(call.json().get(1).get("rejectsPacked").asInt())
                .isLessThan(call.json().get(1).get("trueRejects").asInt());
    }
}
