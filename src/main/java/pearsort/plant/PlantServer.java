package pearsort.plant;

import java.nio.file.Path;
import java.security.KeyPair;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.milo.opcua.sdk.server.EndpointConfig;
import org.eclipse.milo.opcua.sdk.server.OpcUaServer;
import org.eclipse.milo.opcua.sdk.server.OpcUaServerConfig;
import org.eclipse.milo.opcua.sdk.server.OpcUaServerConfigBuilder;
import org.eclipse.milo.opcua.sdk.server.OpcUaServerConfigLimits;
import org.eclipse.milo.opcua.sdk.server.identity.AnonymousIdentityValidator;
import org.eclipse.milo.opcua.sdk.server.identity.UsernameIdentityValidator;
import org.eclipse.milo.opcua.stack.core.NodeIds;
import org.eclipse.milo.opcua.stack.core.security.CertificateGroup;
import org.eclipse.milo.opcua.stack.core.security.CertificateStore;
import org.eclipse.milo.opcua.stack.core.security.DefaultApplicationGroup;
import org.eclipse.milo.opcua.stack.core.security.DefaultCertificateManager;
import org.eclipse.milo.opcua.stack.core.security.MemoryCertificateQuarantine;
import org.eclipse.milo.opcua.stack.core.security.MemoryCertificateStore;
import org.eclipse.milo.opcua.stack.core.security.MemoryTrustListManager;
import org.eclipse.milo.opcua.stack.core.security.RsaSha256CertificateFactory;
import org.eclipse.milo.opcua.stack.core.security.SecurityPolicy;
import org.eclipse.milo.opcua.stack.core.types.builtin.LocalizedText;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.UInteger;
import org.eclipse.milo.opcua.stack.core.types.enumerated.MessageSecurityMode;
import org.eclipse.milo.opcua.stack.transport.server.tcp.OpcTcpServerTransport;
import org.eclipse.milo.opcua.stack.transport.server.tcp.OpcTcpServerTransportConfig;
import pearsort.config.Hosts;
import pearsort.config.StationSettings;
import pearsort.journal.Chore;
import pearsort.support.InputException;
import pearsort.support.Threads;

/** Our own OPC UA server, for a SCADA system or a panel. Nothing in it can be written. */
public final class PlantServer implements AutoCloseable {
    private static final long REFRESH_MILLIS = 500;

    /** Clients must not take the processor from the line. */
    private static final class Limits implements OpcUaServerConfigLimits {
        @Override
        public UInteger getMaxSessions() {
            return UInteger.valueOf(20);
        }

        @Override
        public UInteger getMaxMonitoredItems() {
            return UInteger.valueOf(10_000);
        }

        @Override
        public Double getMinSupportedSampleRate() {
            return 250.0;
        }

        @Override
        public Double getMinPublishingInterval() {
            return 250.0;
        }
    }

    private final OpcUaServer server;
    private final PlantSpace space;
    private final Chore chore;

    /** Throws {@link InputException} if the address cannot be listened on. */
    public PlantServer(StationSettings.OpcUa settings, Path dataDir, Logins logins, Supplier<Status> status) {
        EndpointConfig.Builder endpoint = EndpointConfig.newBuilder()
                .setBindAddress(settings.host())
                .setHostname(Hosts.inUrl(settings.host()))
                .setBindPort(settings.port());
        OpcUaServerConfigBuilder config = OpcUaServerConfig.builder()
                .setApplicationUri(Identity.APPLICATION_URI)
                .setApplicationName(
                        LocalizedText.english("pearsort " + status.get().name()))
                .setLimits(new Limits());
        if (settings.isSecured()) {
            Identity identity = Identity.own(dataDir, "opcua", List.of(settings.host()));
            endpoint.setCertificate(identity.chain().get(0))
                    .setSecurityPolicy(SecurityPolicy.Basic256Sha256)
                    .setSecurityMode(MessageSecurityMode.SignAndEncrypt)
                    .addTokenPolicy(OpcUaServerConfig.USER_TOKEN_POLICY_USERNAME);
            config.setIdentityValidator(new UsernameIdentityValidator(login -> mayEnter(login, logins)))
                    .setCertificateManager(
                            new DefaultCertificateManager(new MemoryCertificateQuarantine(), groupOf(identity)));
        } else {
            endpoint.addTokenPolicy(OpcUaServerConfig.USER_TOKEN_POLICY_ANONYMOUS);
            config.setIdentityValidator(AnonymousIdentityValidator.INSTANCE)
                    .setCertificateManager(new DefaultCertificateManager(new MemoryCertificateQuarantine()));
        }
        server = new OpcUaServer(
                config.setEndpoints(Set.of(endpoint.build())).build(),
                profile -> new OpcTcpServerTransport(
                        OpcTcpServerTransportConfig.newBuilder().build()));
        space = new PlantSpace(server);
        space.startup();
        space.show(PlantTags.of(status.get()));
        chore = new Chore("plant-opcua", REFRESH_MILLIS, () -> space.show(PlantTags.of(status.get())));
        if (!server.startup()
                .handle((started, failure) ->
                        failure == null && !started.getBoundEndpoints().isEmpty())
                .join()) {
            close();
            throw new InputException("plant.opcua: " + settings.host() + " port " + settings.port()
                    + " cannot be listened on; stop the program that has it, or choose another port or host.");
        }
        chore.start();
    }

    private static boolean mayEnter(UsernameIdentityValidator.AuthenticationChallenge login, Logins logins) {
        try {
            return logins.check(login.getUsername(), login.getPassword()).isPresent();
        } catch (Logins.BusyException e) {
            return false;
        }
    }

    /** As with a browser, the login says who a client is: its certificate serves only to encrypt, and any will do. */
    private static CertificateGroup groupOf(Identity identity) {
        X509Certificate[] chain = identity.chain().toArray(X509Certificate[]::new);
        try {
            MemoryCertificateStore store = new MemoryCertificateStore();
            store.set(NodeIds.RsaSha256ApplicationCertificateType, new CertificateStore.Entry(identity.key(), chain));
            RsaSha256CertificateFactory ours = new RsaSha256CertificateFactory() {
                @Override
                protected X509Certificate[] createRsaSha256CertificateChain(KeyPair keys) {
                    throw new UnsupportedOperationException("The certificate is not renewed over the network");
                }
            };
            return DefaultApplicationGroup.createAndInitialize(
                    new MemoryTrustListManager(), store, ours, (client, uri, hosts) -> {});
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        chore.close();
        Threads.resultOf(server.shutdown());
        space.shutdown();
    }
}
