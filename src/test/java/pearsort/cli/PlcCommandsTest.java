package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.time.Period;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import pearsort.plc.Certificates;
import pearsort.plc.Fingerprint;
import pearsort.plc.Security;
import pearsort.plc.Tag;
import pearsort.sim.plc.Habits;
import pearsort.sim.plc.PlcServer;

/** What an integrator types, from an empty desk to a trusted PLC. */
@Timeout(240)
class PlcCommandsTest {
    @TempDir
    Path folder;

    private final int port = PlcServer.freePort();

    private Path config(UnaryOperator<String> change) throws IOException {
        return Daemons.config(folder, port, change);
    }

    private static List<String> mends(Call call) {
        assertThat(call.exit()).as(call.out()).isEqualTo(1);
        return call.out().lines().filter(line -> line.startsWith("MEND")).toList();
    }

    @Test
    void checkNamesEachTagThatIsMissingIllTypedOrReadOnly() throws IOException {
        OtherPlc plc = new OtherPlc(port, "--faulty");
        try (plc) {
            Call call = Call.of("check", "--config", config(text -> text));
            assertThat(String.join("\n", mends(call)))
                    .contains("Tag Position (nsu=urn:pearsort:plc;s=Position) is of type Double", "declare it as UDINT")
                    .containsPattern("Tag Lane1.Arm .* is read-only")
                    .containsPattern("Tag Lane1.Command\\[0] .* publish each element as a node")
                    .contains("14 more of the 41 tags");
            assertThat(call.out()).containsPattern("Lane1.Echo\\[3] +- +- +- ");
            assertThat(Call.of("check", "--config", config(text -> text.replace("pearsort:plc", "other")))
                            .out())
                    .contains("no namespace", "urn:pearsort:plc");
            assertThat(Call.of("check", "--config", config(Daemons::secured)).out())
                    .contains("no signed and encrypted endpoint");
        }
    }

    @Test
    void checkListsEveryTagWritesNoneAndGivesTheLatchsMarginAtASpeed() throws IOException {
        Path config = config(text -> text.replace("latchCarrier: 12", "latchCarrier: 5"));
        try (MiloPlc plc = new MiloPlc(5, 0, 1, 0)) {
            plc.behind(
                    new PlcServer(List.of(plc.block("")), PlcServer.loopback(port), new Habits().signedOnly(), null));
            Call call = Call.of("check", "--config", config, "--rate", 2, "--json");
            assertThat(call.exit()).as(call.out()).isZero();
            assertThat(call.json())
                    .filteredOn(line -> line.has("tag"))
                    .hasSize(41)
                    .anySatisfy(line -> {
                        assertThat(Stream.of("tag", "node", "type", "access")
                                        .map(key -> line.get(key).asText()))
                                .containsExactly(
                                        "Lane1.Arm", "nsu=urn:pearsort:plc;s=Lane1.Arm", "Int16", "read/write");
                        assertThat(line.get("roundTripMs").asDouble()).isPositive();
                    });
            assertThat(call.out()).containsPattern("lane 1 has [23]\\.\\d carriers of margin at 2.0 carriers/s");
            assertThat(mends(Call.of("check", "--config", config, "--rate", 20)))
                    .singleElement()
                    .asString()
                    .contains("raise conveyor.latchCarrier");
            assertThat(Tag.all(1, 16)).filteredOn(Tag::isWrittenByDaemon).allMatch(tag -> plc.get(tag) == 0);
        }
    }

    @Test
    void checkNoticesAProgramThatHasStoppedBehindALiveServer() throws IOException {
        MiloPlc stopped = new MiloPlc(12, 0, 1, 0);
        stopped.close();
        PlcServer server = new PlcServer(List.of(stopped.block("")), PlcServer.loopback(port), new Habits(), null);
        try (server) {
            assertThat(mends(Call.of("check", "--config", config(text -> text))))
                    .singleElement()
                    .asString()
                    .contains("PlcBeat has stopped");
        }
    }

    @Test
    void checkAndTrustLeadFromAnUnknownPlcToASecureSession() throws IOException, CertificateException {
        Path config = config(Daemons::secured);
        OtherPlc plc = new OtherPlc(port, "--certificates", folder, "--password", "another");
        try (plc) {
            X509Certificate certificate = Certificates.parse(Files.readAllBytes(folder.resolve("plc.der")));
            String sha1 = Fingerprint.sha1(certificate);
            assertThat(mends(Call.of("check", "--config", config)))
                    .singleElement()
                    .asString()
                    .contains("pearsort does not trust", sha1);
            assertThat(Call.of("trust", "--config", config).out())
                    .contains(sha1, Fingerprint.sha256(certificate), "Not trusted");
            Call.of("trust", "--config", config, sha1.substring(2)).isRefusedWith("no fingerprint");
            Call.of("trust", "--config", config, "0".repeat(40)).isRefusedWith("nothing was trusted");
            assertThat(folder.resolve("data/pki/trusted")).doesNotExist();
            assertThat(Call.of(
                                    "trust",
                                    "--config",
                                    config,
                                    "\u200e" + sha1.toUpperCase(Locale.ROOT).replaceAll("..(?!$)", "$0:"))
                            .exit())
                    .isZero();

            Path own = folder.resolve("data/pki/pearsort.der");
            assertThat(mends(Call.of("check", "--config", config)))
                    .singleElement()
                    .asString()
                    .contains("the PLC refused pearsort's certificate", own.toString());
            new Security(folder.resolve("data/pki"), null).certificates().renew(Period.ofDays(30));
            Files.copy(own, folder.resolve("client.der"));
            assertThat(mends(Call.of("check", "--config", config)))
                    .satisfiesExactly(
                            line -> assertThat(line)
                                    .contains("refused the user vision or the password")
                                    .doesNotContain(Daemons.PASSWORD),
                            line -> assertThat(line).contains("pearsort's OPC UA certificate expires on"));

            assertThat(Call.of("trust", "--config", config, "--renew").exit()).isZero();
            Files.write(folder.resolve("client.der"), Files.readAllBytes(own));
            Files.writeString(folder.resolve("password"), "another");
            assertThat(Call.of("check", "--config", config))
                    .satisfies(call -> assertThat(call.exit()).as(call.out()).isZero());
        }
    }

    @Test
    void simulateWritesADeskThatRunSortsSecurelyWithItsPasswordFromSystemd() throws IOException {
        Path desk = folder.resolve("my desk");
        assertThat(Call.of("simulate", "--new", desk, "--port", port, "--carriers", 12, "--fruit", 0)
                        .exit())
                .isZero();
        Call.of("simulate", "--new", desk).isRefusedWith("no empty folder");
        Call.of("simulate", "--listen", "127.0.0.2").isRefusedWith("no security");
        Path config = desk.resolve("line.yaml");
        String text = Files.readString(config) + "hmi: {port: 0}\n";
        Files.writeString(config, text.replace("slots: 16", "slots: 16\n  user: vision"));
        Path ofPlc = Files.writeString(
                desk.resolve("plc.yaml"),
                text.replace("slots: 16", "slots: 16\n  user: vision\n  passwordFile: ../plc-password"));
        Files.writeString(folder.resolve("plc-password"), Daemons.PASSWORD);
        try (Daemons daemons = new Daemons()) {
            daemons.run(config, Map.of("CREDENTIALS_DIRECTORY", folder.toString()));
            Call plc = Call.of("simulate", "--config", ofPlc, "--fruit", 30, "--rate", 6, "--json");
            assertThat(plc.json())
                    .as(plc.err())
                    .hasSize(30)
                    .extracting(line -> line.get("outlet").asInt())
                    .contains(1, 3);
        }
    }

    @Test
    void plcConfigReplacesNoFileThatDiffersUnlessItIsForced() throws IOException {
        assertThat(Call.of("plc-config", "--out", folder, "--lanes", 3).out()).hasLineCount(6);
        Files.writeString(folder.resolve("example.st"), "mine");
        Call.of("plc-config", "--out", folder, "--lanes", 3).isRefusedWith("example.st", "--force");
        Call.of("plc-config", "--out", folder, "--slots", 24).isRefusedWith("give 32");
        assertThat(folder.resolve("example.st")).hasContent("mine");
        assertThat(Call.of("plc-config", "--out", folder, "--force").exit()).isZero();
    }
}
