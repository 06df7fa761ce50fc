package pearsort.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** Host names, judged by their spelling: nothing here asks a name server. */
public final class Hosts {
    public static final String LOOPBACK = "127.0.0.1";

    private static final Pattern LOOPBACK_NAME = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|::1|\\[::1]");

    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1?\\d?\\d)";
    private static final Pattern ADDRESS =
            Pattern.compile(OCTET + "(\\." + OCTET + "){3}|\\[?[0-9a-f]*:[0-9a-f]*:[0-9a-f:]*]?");

    private Hosts() {}

    /** An IP address, as against a name. */
    public static boolean isAddress(String host) {
        return ADDRESS.matcher(host).matches();
    }

    public static boolean isLoopback(String host) {
        return LOOPBACK_NAME.matcher(host).matches();
    }

    /** Whether it stands for all of this machine's addresses. */
    public static boolean isWildcard(String host) {
        return host.equals("0.0.0.0") || host.equals("::");
    }

    public static String ownName() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/hostname"))
                    .strip()
                    .toLowerCase(Locale.ROOT);
        } catch (IOException hiddenFromThisService) {
            return "localhost";
        }
    }

    /** As it stands in a URL. */
    public static String inUrl(String host) {
        return isWildcard(host) ? ownName() : host.contains(":") ? "[" + host + "]" : host;
    }
}
