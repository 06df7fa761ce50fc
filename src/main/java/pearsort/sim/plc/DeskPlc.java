package pearsort.sim.plc;

import static java.util.Objects.requireNonNullElse;

import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pearsort.plc.Certificates;
import pearsort.plc.Login;
import pearsort.plc.NodeNames;
import pearsort.plc.PlcException;
import pearsort.plc.PlcSettings;
import pearsort.plc.Security;
import pearsort.plc.Tag;
import pearsort.support.Threads;

/** A PLC on its own, with a belt that runs at a steady speed, as a config describes it. */
public final class DeskPlc implements AutoCloseable {
    private static final int USUAL_PORT = 4840;
    private static final long SCAN_MILLIS = 2;

    private final PlcProgram program;
    private final PlcServer server;
    private final ScheduledExecutorService scanner =
            Executors.newSingleThreadScheduledExecutor(Threads.named("simulated-plc"));

    /** @param host the address to listen on; the port is the config's */
    public DeskPlc(PlcSettings settings, PlcProgram program, String host, Habits habits, double carriersASecond)
            throws PlcException {
        this.program = program;
        Matcher port = Pattern.compile("^opc\\.tcp://[^/]*:(\\d+)(/|$)").matcher(settings.endpoint());
        if (settings.nodes().exceptions().containsKey("Lane1.Command")) {
            habits.arraysAsOneNode();
        }
        server = new PlcServer(
                List.of(block(settings)),
                InetSocketAddress.createUnresolved(host, port.find() ? Integer.parseInt(port.group(1)) : USUAL_PORT),
                habits,
                security(settings.security()));
        long start = System.nanoTime();
        var unused = scanner.scheduleAtFixedRate(
                () -> {
                    long nanos = System.nanoTime() - start;
                    program.scan((long) (nanos / 1e9 * carriersASecond * Tag.TICKS_A_CARRIER), nanos);
                },
                0,
                SCAN_MILLIS,
                TimeUnit.MILLISECONDS);
    }

    private TagBlock block(PlcSettings settings) {
        String pattern = requireNonNullElse(settings.nodes().pattern(), "");
        boolean isPath = pattern.startsWith(NodeNames.PATH) && pattern.contains("/");
        return new TagBlock(
                program,
                settings.tags(program.layout().lanes()),
                isPath ? pattern.substring(NodeNames.PATH.length(), pattern.lastIndexOf('/')) : "Pearsort",
                name -> settings.nodes()
                        .of(name)
                        .filter(id -> !id.startsWith(NodeNames.PATH))
                        .orElse("nsu=" + PlcServer.NAMESPACE + ";s=" + name));
    }

    /** The simulated PLC's own, which are kept beside the daemon's. */
    public static Certificates certificatesBeside(Security daemon) {
        return new Certificates(daemon.pkiFolder().resolveSibling("simulated-plc"), "simulated-plc");
    }

    /** It lets in the daemon and the user of this config, and nobody else. */
    private static @Nullable ServerSecurity security(@Nullable Security daemon) throws PlcException {
        if (daemon == null) {
            return null;
        }
        Certificates certificates = certificatesBeside(daemon);
        certificates.trust(daemon.certificates().own().certificate());
        Login login = daemon.login();
        return new ServerSecurity(certificates, login == null ? Map.of() : Map.of(login.user(), login.password()));
    }

    @Override
    public void close() {
        scanner.shutdownNow();
        server.close();
    }
}
