package pearsort.plant;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.Base64;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;

/** Argon2id hashes, each with its own salt and its costs written beside it. */
public final class Passwords {
    private static final int MEMORY_KB = 19_456;
    private static final int PASSES = 2;
    private static final int HASH_BYTES = 32;
    private static final Pattern STORED =
            Pattern.compile("\\$argon2id\\$v=19\\$m=(\\d+),t=(\\d+),p=1\\$([^$]+)\\$([^$]+)");
    private static final SecureRandom RANDOM = new SecureRandom();

    private Passwords() {}

    /** So many random bytes, in hex. */
    public static String random(int bytes) {
        byte[] secret = new byte[bytes];
        RANDOM.nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }

    static String hash(String password) {
        byte[] salt = HexFormat.of().parseHex(random(16));
        Base64.Encoder base64 = Base64.getEncoder().withoutPadding();
        return "$argon2id$v=19$m=" + MEMORY_KB + ",t=" + PASSES + ",p=1$" + base64.encodeToString(salt) + "$"
                + base64.encodeToString(derive(password, salt, MEMORY_KB, PASSES));
    }

    static boolean matches(String password, String stored) {
        Matcher parts = STORED.matcher(stored);
        return parts.matches()
                && MessageDigest.isEqual(
                        Base64.getDecoder().decode(parts.group(4)),
                        derive(
                                password,
                                Base64.getDecoder().decode(parts.group(3)),
                                Integer.parseInt(parts.group(1)),
                                Integer.parseInt(parts.group(2))));
    }

    private static byte[] derive(String password, byte[] salt, int memoryKb, int passes) {
        Argon2BytesGenerator argon = new Argon2BytesGenerator();
        argon.init(new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
                .withSalt(salt)
                .withMemoryAsKB(memoryKb)
                .withIterations(passes)
                .build());
        byte[] hash = new byte[HASH_BYTES];
        // Keyboards differ in how they compose an accented letter.
        argon.generateBytes(Normalizer.normalize(password, Normalizer.Form.NFC).getBytes(StandardCharsets.UTF_8), hash);
        return hash;
    }
}
