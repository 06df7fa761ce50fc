package pearsort.support;

import com.sun.jna.Library;
import com.sun.jna.Native;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells systemd how the daemon is. Outside a unit of {@code Type=notify} it does nothing. */
public final class Systemd {
    private interface LibSystemd extends Library {
        int sd_notify(int unsetEnvironment, String state);
    }

    private final @Nullable LibSystemd library = System.getenv("NOTIFY_SOCKET") == null
            ? null
            : Native.load("libsystemd.so.0", LibSystemd.class, Map.of(Library.OPTION_STRING_ENCODING, "UTF-8"));

    /** {@code status} is what {@code systemctl status} shows. */
    public void ready(String status) {
        tell("READY=1\nSTATUS=" + status.replace('\n', ' '));
    }

    public void reloading() {
        tell("RELOADING=1");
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
