package pearsort.plc;

import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Warns of a certificate's end in time for a planned stop. */
final class Expiry {
    private static final Duration NOTICE = Duration.ofDays(60);

    private Expiry() {}

    static List<String> warnings(X509Certificate own, X509Certificate plc, Instant now) {
        return Stream.of(
                        of("pearsort's", own, now, "run `pearsort trust --renew`, and let the PLC trust the new one"),
                        of("The PLC's", plc, now, "make a new one in the PLC, and run `pearsort trust`"))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<String> of(String whose, X509Certificate certificate, Instant now, String mend) {
        Instant end = certificate.getNotAfter().toInstant();
        return now.plus(NOTICE).isBefore(end)
                ? Optional.empty()
                : Optional.of(whose + " OPC UA certificate " + (now.isAfter(end) ? "expired" : "expires") + " on "
                        + LocalDate.ofInstant(end, ZoneOffset.UTC) + "; " + mend + ".");
    }
}
