package pearsort.plant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.security.KeyPair;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import org.eclipse.milo.opcua.sdk.client.OpcUaClient;
import org.eclipse.milo.opcua.sdk.client.identity.AnonymousProvider;
import org.eclipse.milo.opcua.sdk.client.identity.IdentityProvider;
import org.eclipse.milo.opcua.sdk.client.identity.UsernameProvider;
import org.eclipse.milo.opcua.sdk.client.subscriptions.OpcUaMonitoredItem;
import org.eclipse.milo.opcua.sdk.client.subscriptions.OpcUaSubscription;
import org.eclipse.milo.opcua.stack.core.NodeIds;
import org.eclipse.milo.opcua.stack.core.UaException;
import org.eclipse.milo.opcua.stack.core.security.SecurityPolicy;
import org.eclipse.milo.opcua.stack.core.types.builtin.DataValue;
import org.eclipse.milo.opcua.stack.core.types.builtin.NodeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.Variant;
import org.eclipse.milo.opcua.stack.core.types.enumerated.MessageSecurityMode;
import org.eclipse.milo.opcua.stack.core.types.enumerated.TimestampsToReturn;
import org.eclipse.milo.opcua.stack.core.types.structured.EndpointDescription;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import pearsort.config.HmiSettings;
import pearsort.config.StationSettings;
import pearsort.hmi.Client;
import pearsort.hmi.WithStation;
import pearsort.plc.LaneState;
import pearsort.sim.plc.PlcServer;
import pearsort.support.InputException;

@Timeout(120)
class PlantServerTest extends WithStation {
    private final int port = PlcServer.freePort();
    private final List<OpcUaClient> clients = new ArrayList<>();

    @AfterEach
    void disconnect() {
        clients.forEach(client ->
                client.disconnectAsync().handle((done, failure) -> true).join());
    }

    private OpcUaClient connect(IdentityProvider login, UnaryOperator<EndpointDescription> choice) throws UaException {
        Identity own = Identity.own(folder, "client", List.of());
        X509Certificate certificate = own.chain().get(0);
        OpcUaClient client = OpcUaClient.create(
                "opc.tcp://127.0.0.1:" + port,
                endpoints -> endpoints.stream().findFirst().map(choice),
                transport -> {},
                config -> config.setApplicationUri(Identity.APPLICATION_URI)
                        .setIdentityProvider(login)
                        .setKeyPair(new KeyPair(certificate.getPublicKey(), own.key()))
                        .setCertificate(certificate)
                        .setCertificateChain(new X509Certificate[] {certificate}));
        clients.add(client);
        return client.connect();
    }

    private static NodeId node(OpcUaClient client, String tag) {
        return new NodeId(client.getNamespaceTable().getIndex(PlantSpace.NAMESPACE), tag);
    }

    private static String read(OpcUaClient client, String tag) throws UaException {
        return String.valueOf(client.readValue(0, TimestampsToReturn.Neither, node(client, tag))
                .getValue()
                .getValue());
    }

    @Test
    void aPanelBrowsesSubscribesAndReadsButCannotWrite() throws Exception {
        open(HmiSettings.onLoopback(0), new StationSettings.OpcUa("127.0.0.1", port, false), null);
        OpcUaClient client = connect(AnonymousProvider.INSTANCE, UnaryOperator.identity());
        assertThat(client.getAddressSpace().browse(NodeIds.ObjectsFolder))
                .extracting(child -> child.getBrowseName().getName())
                .contains("Line", "Lane1", "Lot", "Alarms");
        List<String> counts = new CopyOnWriteArrayList<>();
        OpcUaSubscription subscription = new OpcUaSubscription(client, 100);
        subscription.create();
        OpcUaMonitoredItem item = OpcUaMonitoredItem.newDataItem(node(client, "Lot.Outlets.Outlet3"));
        item.setDataValueListener(
                (source, value) -> counts.add(String.valueOf(value.getValue().getValue())));
        subscription.addMonitoredItem(item);
        subscription.synchronizeMonitoredItems();

        station.observer().stateChanged(1, LaneState.FAULT, "Plug the camera in.");
        line.sort(70);
        line.sort(40);
        await().atMost(Duration.ofSeconds(30)).until(() -> counts.contains("1"));
        Map<String, String> expected = Map.of(
                "Lane1.State",
                "3",
                "Line.Sorting",
                "false",
                "Lot.Grades.Grade1.Title",
                "Extra",
                "Lot.Reject.Percent",
                "50.0",
                "Alarms.Active",
                "1",
                "Alarms.Alarm1.Remedy",
                "Plug the camera in.");
        for (Map.Entry<String, String> tag : expected.entrySet()) {
            await().untilAsserted(() ->
                    assertThat(read(client, tag.getKey())).as(tag.getKey()).isEqualTo(tag.getValue()));
        }
        assertThat(client.writeValues(
                                List.of(node(client, "Lot.Name")), List.of(DataValue.valueOnly(Variant.of("mine"))))
                        .get(0)
                        .isBad())
                .isTrue();
    }

    @Test
    void securedItLetsInOnlyAUserOverAnEncryptedChannel() throws Exception {
        open(HmiSettings.onLoopback(0), new StationSettings.OpcUa("127.0.0.1", port, true), null);
        station.users().put("scada", User.Rank.VIEWER, Client.PASSWORD);
        UsernameProvider scada = new UsernameProvider("scada", Client.PASSWORD);
        OpcUaClient client = connect(scada, UnaryOperator.identity());
        assertThat(client.getConfig().getEndpoint().getSecurityMode()).isEqualTo(MessageSecurityMode.SignAndEncrypt);
        assertThat(read(client, "Line.Name")).isEqualTo("Test");
        assertThatThrownBy(() -> connect(new UsernameProvider("scada", "wrong"), UnaryOperator.identity()))
                .isInstanceOf(UaException.class);
        assertThatThrownBy(() -> connect(AnonymousProvider.INSTANCE, UnaryOperator.identity()))
                .isInstanceOf(UaException.class);
        assertThatThrownBy(() -> connect(
                        scada,
                        offered -> new EndpointDescription(
                                offered.getEndpointUrl(),
                                offered.getServer(),
                                offered.getServerCertificate(),
                                MessageSecurityMode.None,
                                SecurityPolicy.None.getUri(),
                                offered.getUserIdentityTokens(),
                                offered.getTransportProfileUri(),
                                offered.getSecurityLevel())))
                .isInstanceOf(UaException.class);
    }

    @Test
    void aTakenPortGetsASentence() throws IOException {
        try (ServerSocket taken = new ServerSocket()) {
            taken.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            assertThatThrownBy(() ->
                            open(HmiSettings.onLoopback(0), new StationSettings.OpcUa("127.0.0.1", port, false), null))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("plant.opcua");
        }
    }
}
