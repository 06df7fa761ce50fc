package pearsort.plc;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.cert.X509Certificate;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;

/** A certificate's hash as PLC tools show it. Trust itself rests on the whole certificate. */
public final class Fingerprint {
    private Fingerprint() {}

    /** OPC UA's "thumbprint". */
    public static String sha1(X509Certificate certificate) {
        return digest("SHA-1", certificate);
    }

    public static String sha256(X509Certificate certificate) {
        return digest("SHA-256", certificate);
    }

    /** Takes either hash in any case, with colons, spaces, or the invisible marks that Windows copies with it. */
    public static Optional<String> parse(String typed) {
        return Optional.of(typed.replaceAll("[\\s\\p{Z}\\p{Cf}:-]", "").toLowerCase(Locale.ROOT))
                .filter(hex -> hex.matches("[0-9a-f]{40}|[0-9a-f]{64}"));
    }

    private static String digest(String algorithm, X509Certificate certificate) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance(algorithm).digest(certificate.getEncoded()));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
