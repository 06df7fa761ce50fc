package pearsort.sim.plc;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Set;
import org.eclipse.milo.opcua.sdk.core.AccessLevel;
import org.eclipse.milo.opcua.sdk.core.Reference;
import org.eclipse.milo.opcua.sdk.server.EndpointConfig;
import org.eclipse.milo.opcua.sdk.server.ManagedNamespaceWithLifecycle;
import org.eclipse.milo.opcua.sdk.server.OpcUaServer;
import org.eclipse.milo.opcua.sdk.server.OpcUaServerConfig;
import org.eclipse.milo.opcua.sdk.server.identity.AnonymousIdentityValidator;
import org.eclipse.milo.opcua.sdk.server.items.DataItem;
import org.eclipse.milo.opcua.sdk.server.items.MonitoredItem;
import org.eclipse.milo.opcua.sdk.server.nodes.UaVariableNode;
import org.eclipse.milo.opcua.sdk.server.nodes.filters.AttributeFilters;
import org.eclipse.milo.opcua.sdk.server.util.SubscriptionModel;
import org.eclipse.milo.opcua.stack.core.NodeIds;
import org.eclipse.milo.opcua.stack.core.security.DefaultCertificateManager;
import org.eclipse.milo.opcua.stack.core.security.MemoryCertificateQuarantine;
import org.eclipse.milo.opcua.stack.core.types.builtin.DataValue;
import org.eclipse.milo.opcua.stack.core.types.builtin.LocalizedText;
import org.eclipse.milo.opcua.stack.core.types.builtin.Variant;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.UInteger;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.UShort;
import org.eclipse.milo.opcua.stack.transport.server.tcp.OpcTcpServerTransport;
import org.eclipse.milo.opcua.stack.transport.server.tcp.OpcTcpServerTransportConfig;
import pearsort.plc.Tag;
import pearsort.support.Threads;

/** Shows a PLC program's tags over OPC UA, on loopback and without security. */
public final class PlcServer implements AutoCloseable {
    public static final String NAMESPACE = "urn:pearsort:plc";

    private static final String HOST = "127.0.0.1";

    private final OpcUaServer server;
    private final TagSpace tags;

    public PlcServer(PlcProgram program, int port) {
        OpcUaServerConfig config = OpcUaServerConfig.builder()
                .setApplicationUri(NAMESPACE + ":server")
                .setApplicationName(LocalizedText.english("pearsort simulated PLC"))
                .setEndpoints(Set.of(EndpointConfig.newBuilder()
                        .setBindAddress(HOST)
                        .setHostname(HOST)
                        .setBindPort(port)
                        .addTokenPolicy(OpcUaServerConfig.USER_TOKEN_POLICY_ANONYMOUS)
                        .build()))
                .setIdentityValidator(AnonymousIdentityValidator.INSTANCE)
                .setCertificateManager(new DefaultCertificateManager(new MemoryCertificateQuarantine()))
                .build();
        server = new OpcUaServer(
                config,
                profile -> new OpcTcpServerTransport(
                        OpcTcpServerTransportConfig.newBuilder().build()));
        tags = new TagSpace(server, program);
        tags.startup();
        Threads.resultOf(server.startup());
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

    public static String endpointAt(int port) {
        return "opc.tcp://" + HOST + ":" + port;
    }

    @Override
    public void close() {
        Threads.resultOf(server.shutdown());
        tags.shutdown();
    }

    private static final class TagSpace extends ManagedNamespaceWithLifecycle {
        private final SubscriptionModel subscriptions;

        TagSpace(OpcUaServer server, PlcProgram program) {
            super(server, NAMESPACE);
            subscriptions = new SubscriptionModel(server, this);
            getLifecycleManager().addLifecycle(subscriptions);
            getLifecycleManager()
                    .addStartupTask(() -> Tag.all(
                                    program.layout().lanes(), program.layout().slots())
                            .forEach(tag -> add(tag, program)));
        }

        private void add(Tag tag, PlcProgram program) {
            boolean isShort = tag.bits() == 16;
            Set<AccessLevel> access = tag.isWrittenByDaemon() ? AccessLevel.READ_WRITE : AccessLevel.READ_ONLY;
            UaVariableNode node = new UaVariableNode.UaVariableNodeBuilder(getNodeContext())
                    .setNodeId(newNodeId(tag.name()))
                    .setBrowseName(newQualifiedName(tag.name()))
                    .setDisplayName(LocalizedText.english(tag.name()))
                    .setDataType(isShort ? NodeIds.UInt16 : NodeIds.UInt32)
                    .setTypeDefinition(NodeIds.BaseDataVariableType)
                    .setAccessLevel(access)
                    .setUserAccessLevel(access)
                    .build();
            node.getFilterChain()
                    .addLast(AttributeFilters.getSetValue(
                            context -> new DataValue(
                                    isShort
                                            ? new Variant(UShort.valueOf((int) program.get(tag)))
                                            : new Variant(UInteger.valueOf(program.get(tag)))),
                            (context, value) -> program.set(
                                    tag,
                                    ((Number) requireNonNull(value.getValue().getValue())).longValue())));
            getNodeManager().addNode(node);
            node.addReference(
                    new Reference(node.getNodeId(), NodeIds.Organizes, NodeIds.ObjectsFolder.expanded(), false));
        }

        @Override
        public void onDataItemsCreated(List<DataItem> items) {
            subscriptions.onDataItemsCreated(items);
        }

        @Override
        public void onDataItemsModified(List<DataItem> items) {
            subscriptions.onDataItemsModified(items);
        }

        @Override
        public void onDataItemsDeleted(List<DataItem> items) {
            subscriptions.onDataItemsDeleted(items);
        }

        @Override
        public void onMonitoringModeChanged(List<MonitoredItem> items) {
            subscriptions.onMonitoringModeChanged(items);
        }
    }
}
