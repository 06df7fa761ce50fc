package pearsort.cli;

import java.nio.file.Path;
import java.security.cert.X509Certificate;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pearsort.config.Config;
import pearsort.plc.Certificates;
import pearsort.plc.Endpoints;
import pearsort.plc.Fingerprint;
import pearsort.plc.PlcException;
import pearsort.plc.PlcSettings;
import pearsort.plc.Security;
import pearsort.support.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pearsort trust}. */
@Command(name = "trust", description = "Shows both sides' OPC UA certificates, and trusts the PLC by its fingerprint.")
final class TrustCommand implements Callable<Integer> {
    record Shown(
            String owner,
            String subject,
            String sha1,
            String sha256,
            String expires,
            @Nullable String file) {}

    @Option(names = "--config", paramLabel = "FILE", required = true, description = "The line's YAML file.")
    private Path file;

    @Parameters(paramLabel = "FINGERPRINT", description = "The SHA-1 or SHA-256 that the PLC's own tool shows.")
    private List<String> typed = List.of();

    @Option(names = "--renew", description = "Replace pearsort's own certificate. The PLC must then trust the new one.")
    private boolean renews;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws PlcException {
        PlcSettings plc = Config.read(file).line().plc();
        Security security = plc.security();
        if (security == null) {
            throw new InputException(file + ": plc.security is none, so no certificate is used; remove that key.");
        }
        Optional<String> wanted = Optional.of(String.join("", typed))
                .filter(text -> !typed.isEmpty())
                .map(text -> Fingerprint.parse(text)
                        .orElseThrow(() -> new InputException(
                                text + ": this is no fingerprint; give all 40 or 64 hexadecimal digits.")));
        Certificates store = security.certificates();
        X509Certificate own = (renews ? store.renew(Certificates.USUAL_LIFE) : store.own()).certificate();
        show("pearsort", own, store.ownFile(), "Add " + store.ownFile() + " to the PLC's trusted clients.");
        if (renews && wanted.isEmpty()) {
            return 0;
        }
        X509Certificate shown = Endpoints.certificateAt(plc);
        if (wanted.isPresent()
                && !List.of(Fingerprint.sha1(shown), Fingerprint.sha256(shown)).contains(wanted.get())) {
            throw new InputException(plc.endpoint() + ": the certificate shown here does not have the fingerprint "
                    + wanted.get() + ", so nothing was trusted; check plc.endpoint, and copy the fingerprint again.");
        }
        if (wanted.isEmpty() && !store.isTrusted(shown)) {
            show(
                    "PLC",
                    shown,
                    null,
                    "Not trusted. If the PLC's own tool shows the same fingerprint, add it to this command.");
            return Main.FAILED;
        }
        Path kept = store.trust(shown);
        show("PLC", shown, kept, "Trusted, for as long as " + kept + " is there.");
        return 0;
    }

    private void show(String owner, X509Certificate certificate, @Nullable Path keptIn, String advice) {
        Shown shown = new Shown(
                owner,
                certificate.getSubjectX500Principal().getName().replaceAll("\\p{Cntrl}", " "),
                Fingerprint.sha1(certificate),
                Fingerprint.sha256(certificate),
                LocalDate.ofInstant(certificate.getNotAfter().toInstant(), ZoneOffset.UTC)
                        .toString(),
                keptIn == null ? null : keptIn.toString());
        output.result(
                shown,
                () -> String.format(
                        Locale.ROOT,
                        "%-9s %s, until %s%n  SHA-1   %s%n  SHA-256 %s%n  %s",
                        owner,
                        shown.subject(),
                        shown.expires(),
                        shown.sha1(),
                        shown.sha256(),
                        advice));
    }
}
