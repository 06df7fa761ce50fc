package pearsort.sim.plc;

import static java.util.Objects.requireNonNullElse;
import static org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.Unsigned.uint;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Set;
import org.eclipse.milo.opcua.sdk.server.EndpointConfig;
import org.eclipse.milo.opcua.sdk.server.OpcUaServer;
import org.eclipse.milo.opcua.sdk.server.OpcUaServerConfig;
import org.eclipse.milo.opcua.sdk.server.OpcUaServerConfigBuilder;
import org.eclipse.milo.opcua.sdk.server.OpcUaServerConfigLimits;
import org.eclipse.milo.opcua.sdk.server.identity.AnonymousIdentityValidator;
import org.eclipse.milo.opcua.stack.core.security.DefaultCertificateManager;
import org.eclipse.milo.opcua.stack.core.security.MemoryCertificateQuarantine;
import org.eclipse.milo.opcua.stack.core.types.builtin.LocalizedText;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.UInteger;
import org.eclipse.milo.opcua.stack.transport.server.tcp.OpcTcpServerTransport;
import org.eclipse.milo.opcua.stack.transport.server.tcp.OpcTcpServerTransportConfig;
import org.jspecify.annotations.Nullable;
import pearsort.plc.PlcSettings;
import pearsort.support.InputException;
import pearsort.support.Threads;

/** Shows PLC programs' tags over OPC UA. */
public final class PlcServer implements AutoCloseable {
    public static final String NAMESPACE = "urn:pearsort:plc";
    /** The {@code plc.tags} of a server that is given only a program. */
    public static final String TAGS = "nsu=" + NAMESPACE + ";s={tag}";

    private static final String HOST = "127.0.0.1";

    private final OpcUaServer server;
    private final TagSpace tags;

    /** On loopback, without security. */
    public PlcServer(PlcProgram program, int port) {
        this(program, port, new Habits());
    }

    /** On loopback, without security. */
    public PlcServer(PlcProgram program, int port, Habits habits) {
        this(List.of(TagBlock.of(program)), loopback(port), habits, null);
    }

    /** @throws InputException if the address is taken, or is not this machine's */
    public PlcServer(
            List<TagBlock> blocks, InetSocketAddress address, Habits habits, @Nullable ServerSecurity security) {
        EndpointConfig.Builder endpoint = EndpointConfig.newBuilder()
                .setBindAddress(address.getHostString())
                .setHostname(requireNonNullElse(habits.advertisedHost, address.getHostString()))
                .setBindPort(address.getPort());
        OpcUaServerConfigBuilder config = OpcUaServerConfig.builder()
                .setApplicationUri(NAMESPACE + ":server")
                .setApplicationName(LocalizedText.english("pearsort simulated PLC"))
                .setEndpoints(Set.of(endpoint.copy()
                        .addTokenPolicy(OpcUaServerConfig.USER_TOKEN_POLICY_ANONYMOUS)
                        .build()))
                .setLimits(new Limits(uint(habits.sessions), uint(habits.nodesPerCall)))
                .setIdentityValidator(AnonymousIdentityValidator.INSTANCE)
                .setCertificateManager(new DefaultCertificateManager(new MemoryCertificateQuarantine()));
        if (security != null) {
            security.apply(config, endpoint);
        }
        server = new OpcUaServer(
                config.build(),
                profile -> new OpcTcpServerTransport(
                        OpcTcpServerTransportConfig.newBuilder().build()));
        tags = new TagSpace(server, blocks, habits);
        tags.startup();
        try {
            Threads.resultOf(server.startup());
        } catch (IllegalStateException e) {
            close();
            throw new InputException(
                    address.getHostString() + ":" + address.getPort()
                            + ": the simulated PLC cannot listen here; choose a free port and an address of this machine.",
                    e);
        }
    }

    private record Limits(UInteger getMaxSessions, UInteger getMaxNodesPerRead) implements OpcUaServerConfigLimits {
        @Override
        public UInteger getMaxNodesPerWrite() {
            return getMaxNodesPerRead;
        }

        @Override
        public UInteger getMaxNodesPerRegisterNodes() {
            return getMaxNodesPerRead;
        }
    }

    /** A loopback port that is free now. */
    public static int freePort() {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static InetSocketAddress loopback(int port) {
        return InetSocketAddress.createUnresolved(HOST, port);
    }

    public static String endpointAt(int port) {
        return "opc.tcp://" + HOST + ":" + port;
    }

    /** How to reach a server that was given only a program and a port. */
    public static PlcSettings settingsAt(int port, int slots) {
        return new PlcSettings(endpointAt(port), TAGS, slots, null);
    }

    public int sessions() {
        return server.getSessionManager().getAllSessions().size();
    }

    /** How often the open sessions have asked to register nodes. */
    public long registerCalls() {
        return server.getSessionManager().getAllSessions().stream()
                .mapToLong(session -> session.getSessionDiagnostics()
                        .getRegisterNodesCount()
                        .getServiceCounter()
                        .getTotalCount()
                        .longValue())
                .sum();
    }

    @Override
    public void close() {
        Threads.resultOf(server.shutdown());
        tags.shutdown();
    }
}
