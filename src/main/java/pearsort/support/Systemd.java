package pearsort.support;

import com.sun.jna.Library;
import com.sun.jna.Native;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Tells systemd how the daemon is. Outside a unit of {@code Type=notify} it does nothing. */
public final class Systemd {
    /** A reload warms a model as a start does, which on a GPU may take minutes. */
    private static final Duration LONGEST_RELOAD = Duration.ofMinutes(15);

    private interface LibSystemd extends Library {
        int sd_notify(int unsetEnvironment, String state);
    }

    private final @Nullable LibSystemd library = System.getenv("NOTIFY_SOCKET") == null
            ? null
            : Native.load("libsystemd.so.0", LibSystemd.class, Map.of(Library.OPTION_STRING_ENCODING, "UTF-8"));

    private final @Nullable String watchdogMicros = System.getenv("WATCHDOG_USEC");

    /** {@code status} is what {@code systemctl status} shows. */
    public void ready(String status) {
        tell("READY=1\nSTATUS=" + status.replace('\n', ' '));
        if (watchdogMicros != null) {
            tell("WATCHDOG_USEC=" + watchdogMicros);
        }
    }

    public void reloading() {
        tell("RELOADING=1");
        if (watchdogMicros != null) {
            tell("WATCHDOG_USEC=" + TimeUnit.MICROSECONDS.convert(LONGEST_RELOAD));
        }
    }

    public void stopping() {
        tell("STOPPING=1");
    }

    public void feedWatchdog() {
        tell("WATCHDOG=1");
    }

    private void tell(String state) {
        if (library != null) {
            library.sd_notify(0, state);
        }
    }
}
