package pearsort.plc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static pearsort.plc.PlcBench.LANE;
import static pearsort.plc.PlcBench.TAGS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.sim.plc.Habits;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.plc.ServerSecurity;
import pearsort.support.SafeFiles;

/** Trust, users and broken links, signed and encrypted. */
class SecureLinkTest {
    private static final String PASSWORD = " pöire #1 ";

    @TempDir
    static Path keys;

    @TempDir
    Path folder;

    private final PlcBench bench = new PlcBench();
    private final Certificates ofPlc = new Certificates(keys.resolve("plc"), "plc");

    @AfterEach
    void stop() {
        bench.close();
    }

    private PlcServer serve(Habits habits) {
        return bench.serve(bench.block(TAGS), habits, new ServerSecurity(ofPlc, Map.of("vision", PASSWORD)));
    }

    private PlcSettings settings(int port, Path pki, @Nullable Login login) {
        return new PlcSettings(
                PlcServer.endpointAt(port),
                new NodeNames(PlcServer.TAGS),
                PlcBench.SLOTS,
                new Security(pki, login),
                null);
    }

    private Login login(String fileText) throws IOException {
        return new Login("vision", Files.writeString(folder.resolve("password"), fileText));
    }

    /** Each side trusts the other. */
    private PlcSettings trusting(int port, @Nullable Login login) {
        Certificates ours = new Security(keys.resolve("pki"), null).certificates();
        ours.trust(ofPlc.own().certificate());
        ofPlc.trust(ours.own().certificate());
        return settings(port, keys.resolve("pki"), login);
    }

    @Test
    void eachSideThatRefusesACertificateIsNamedWithItsFingerprint()
            throws IOException, PlcException, CertificateException {
        serve(new Habits());
        PlcSettings settings = settings(bench.port, folder, login(PASSWORD));
        Certificates ours = new Security(folder, null).certificates();
        assertThatThrownBy(() -> bench.assertWorks(settings))
                .hasMessageContainingAll(
                        "pearsort does not trust", Fingerprint.sha1(ofPlc.own().certificate()), "pearsort trust");
        SafeFiles.write(folder.resolve("trusted/Thumbs.db"), "not a certificate");
        SafeFiles.write(
                folder.resolve("trusted/exported.pem"),
                "-----BEGIN CERTIFICATE-----\r\n"
                        + Base64.getMimeEncoder()
                                .encodeToString(ofPlc.own().certificate().getEncoded())
                        + "\r\n-----END CERTIFICATE-----\r\n");
        assertThatThrownBy(() -> bench.assertWorks(settings))
                .hasMessageContainingAll(
                        "the PLC refused pearsort's certificate",
                        Fingerprint.sha1(ours.own().certificate()),
                        ours.ownFile().toString());
        ofPlc.trust(ours.own().certificate());
        bench.assertWorks(settings);
        assertThat(Files.getPosixFilePermissions(folder.resolve("private")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "%s\n", "\uFEFF%s\r\n\r\n"})
    void aPasswordIsTheOneLineOfItsFileHoweverThatWasSaved(String form) throws IOException, PlcException {
        assertThat(login(form.formatted(PASSWORD)).password()).isEqualTo(PASSWORD);
        assertThatThrownBy(() -> login("vision\n" + form.formatted(PASSWORD)).password())
                .hasMessageContaining("2 lines")
                .hasMessageNotContaining(PASSWORD);
    }

    @Test
    void aWrongPasswordIsNamedButNeverShownAndNotTriedAgainUntilItChanges() throws IOException, PlcException {
        serve(new Habits());
        assertThatThrownBy(() -> bench.assertWorks(trusting(bench.port, null)))
                .hasMessageContainingAll("no anonymous client", "plc.user");
        assertThatThrownBy(() -> bench.assertWorks(trusting(bench.port, new Login("vision", null))))
                .hasMessageContaining("LoadCredential=plc-password");
        PlcLink link = new PlcLink(trusting(bench.port, login("apple")), TAGS);
        assertThatThrownBy(link::open)
                .hasMessageContainingAll(
                        "refused the user vision or the password",
                        folder.resolve("password").toString())
                .hasMessageNotContaining("apple")
                .hasCauseInstanceOf(PlcException.class);
        assertThatThrownBy(link::open).hasMessageContaining("refused the user").hasNoCause();
        login(PASSWORD);
        try (PlcConnection plc = link.open()) {
            bench.assertWorks(plc);
        }
    }

    @Test
    void aCertificatesEndIsWarnedOfSixtyDaysAhead() throws IOException, PlcException {
        serve(new Habits());
        PlcLink link = new PlcLink(trusting(bench.port, login(PASSWORD)), TAGS);
        link.open().close();
        Instant end = ofPlc.own().certificate().getNotAfter().toInstant();
        assertThat(link.warnings(end.minus(Duration.ofDays(62)))).isEmpty();
        assertThat(link.warnings(end.minus(Duration.ofDays(58))))
                .satisfiesExactly(
                        ours -> assertThat(ours).contains("pearsort's", "expires on", "--renew"),
                        plcs -> assertThat(plcs)
                                .contains("The PLC's", "expires on " + LocalDate.ofInstant(end, ZoneOffset.UTC)));
        assertThat(link.warnings(end.plus(Duration.ofDays(2)))).allMatch(warning -> warning.contains("expired on"));
    }

    /** With room for one session, any that was left behind would bar the next. */
    @Test
    @org.junit.jupiter.api.Tag("long")
    void aHundredCutsLeaveOneSessionOnThePlc() throws IOException, PlcException {
        PlcServer server = serve(new Habits().sessions(1));
        try (Cable cable = new Cable(bench.port)) {
            PlcLink link = new PlcLink(trusting(cable.port(), login(PASSWORD)), Tag.all(0, 0));
            for (int cuts = 0; cuts <= 100; cuts++) {
                try (PlcConnection plc = link.open()) {
                    plc.write(Map.of(Tag.VISION_BEAT, (long) cuts));
                    assertThat(server.sessions()).isEqualTo(1);
                    cable.cut();
                    assertThatThrownBy(() -> plc.read(List.of(Tag.EPOCH)))
                            .hasMessageContaining("link to the PLC is lost");
                }
                cable.mend();
            }
        }
        assertThat(bench.get(Tag.VISION_BEAT)).isEqualTo(100);
    }

    @Test
    void aServerThatFallsSilentCostsOneDeadline() throws IOException, PlcException {
        serve(new Habits().sessions(1));
        try (Cable cable = new Cable(bench.port)) {
            PlcLink link = new PlcLink(trusting(cable.port(), login(PASSWORD)), TAGS);
            try (PlcConnection plc = link.open()) {
                cable.silence();
                assertThatThrownBy(() -> plc.read(TAGS)).hasMessageContaining("link to the PLC is lost");
            }
            cable.mend();
            try (PlcConnection plc = link.open()) {
                bench.assertWorks(plc);
            }
        }
    }

    /** Milo on its own would reconnect after a second, and send it then. */
    @Test
    void aWriteMadeWhileTheLinkIsDownNeverGoesOut() throws IOException, PlcException {
        serve(new Habits());
        try (Cable cable = new Cable(bench.port);
                PlcConnection plc = PlcConnection.open(trusting(cable.port(), login(PASSWORD)), TAGS)) {
            cable.cut();
            cable.mend();
            await().during(Duration.ofSeconds(3)).untilAsserted(() -> {
                assertThatThrownBy(() -> plc.write(Map.of(LANE.command(1), 5L)))
                        .hasMessageContaining("link to the PLC is lost");
                assertThat(bench.get(LANE.command(1))).isZero();
            });
        }
    }
}
