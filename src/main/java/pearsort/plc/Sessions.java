package pearsort.plc;

import static org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.Unsigned.uint;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.milo.opcua.sdk.client.DiscoveryClient;
import org.eclipse.milo.opcua.sdk.client.OpcUaClient;
import org.eclipse.milo.opcua.sdk.client.OpcUaClientConfig;
import org.eclipse.milo.opcua.sdk.client.OpcUaClientConfigBuilder;
import org.eclipse.milo.opcua.stack.core.UaException;
import org.eclipse.milo.opcua.stack.core.security.SecurityPolicy;
import org.eclipse.milo.opcua.stack.core.types.builtin.LocalizedText;
import org.eclipse.milo.opcua.stack.core.types.enumerated.MessageSecurityMode;
import org.eclipse.milo.opcua.stack.core.types.structured.EndpointDescription;
import org.eclipse.milo.opcua.stack.transport.client.tcp.OpcTcpClientTransportConfigBuilder;

/** Opens and closes OPC UA sessions. */
final class Sessions {
    static final int CONNECT_MILLIS = 5000;

    /** Short, because a PLC has few sessions and keeps one that we lost for this long. */
    private static final int SESSION_MILLIS = 10_000;

    private static final int CLOSE_MILLIS = 500;

    private static final Set<String> SOUND_POLICIES = Set.of(
            SecurityPolicy.Basic256Sha256.getUri(),
            SecurityPolicy.Aes128_Sha256_RsaOaep.getUri(),
            SecurityPolicy.Aes256_Sha256_RsaPss.getUri());

    private Sessions() {}

    static OpcUaClient open(PlcSettings settings) throws PlcException {
        EndpointDescription endpoint = chooseEndpoint(settings);
        OpcUaClientConfigBuilder config = OpcUaClientConfig.builder()
                .setEndpoint(endpoint)
                .setApplicationName(LocalizedText.english("pearsort"))
                .setApplicationUri(Certificates.APPLICATION_URI)
                .setSessionTimeout(uint(SESSION_MILLIS))
                .setRequestTimeout(uint(CONNECT_MILLIS));
        String mend = "check that it has a session free and lets anonymous clients in";
        if (settings.pkiFolder() != null) {
            Certificates certificates = new Certificates(settings.pkiFolder());
            certificates.secure(config, endpoint.getServerCertificate().bytesOrEmpty());
            mend = "add " + certificates.ownCertificate() + " to its trusted clients, and " + mend;
        }
        OpcUaClient client;
        try {
            client = OpcUaClient.create(config.build(), Sessions::limitWaits);
        } catch (UaException e) {
            throw new PlcException(
                    settings.endpoint() + ": no client can be made for this PLC (" + e.getMessage() + ").", e);
        }
        try {
            return await(
                    client.connectAsync(), CONNECT_MILLIS, settings.endpoint() + ": the PLC refused a session", mend);
        } catch (PlcException e) {
            close(client);
            throw e;
        }
    }

    private static EndpointDescription chooseEndpoint(PlcSettings settings) throws PlcException {
        boolean isSecure = settings.pkiFolder() != null;
        List<EndpointDescription> offered = await(
                DiscoveryClient.getEndpoints(settings.endpoint(), Sessions::limitWaits),
                CONNECT_MILLIS,
                settings.endpoint() + ": the PLC does not answer",
                "check plc.endpoint, the cable, and that its OPC UA server is on");
        EndpointDescription chosen = offered.stream()
                .filter(endpoint -> isSecure
                        ? endpoint.getSecurityMode() == MessageSecurityMode.SignAndEncrypt
                                && SOUND_POLICIES.contains(endpoint.getSecurityPolicyUri())
                        : endpoint.getSecurityMode() == MessageSecurityMode.None)
                .findFirst()
                .orElseThrow(() -> new PlcException(settings.endpoint()
                        + (isSecure
                                ? ": the PLC offers no signed and encrypted endpoint; switch one on, or set plc.security to none."
                                : ": the PLC offers no endpoint without security; remove plc.security: none.")));
        // A PLC often advertises a name that does not resolve, and we connect to nothing but what the config names.
        return new EndpointDescription(
                settings.endpoint(),
                chosen.getServer(),
                chosen.getServerCertificate(),
                chosen.getSecurityMode(),
                chosen.getSecurityPolicyUri(),
                chosen.getUserIdentityTokens(),
                chosen.getTransportProfileUri(),
                chosen.getSecurityLevel());
    }

    private static void limitWaits(OpcTcpClientTransportConfigBuilder transport) {
        transport.setConnectTimeout(uint(CONNECT_MILLIS / 3)).setAcknowledgeTimeout(uint(CONNECT_MILLIS / 2));
    }

    /** Also stops Milo's own reconnecting, after which it would send the writes that had been waiting. */
    static void close(OpcUaClient client) {
        client.disconnectAsync()
                .completeOnTimeout(client, CLOSE_MILLIS, TimeUnit.MILLISECONDS)
                .thenCompose(closed -> client.getTransport().disconnect())
                .handle((done, failure) -> client)
                .completeOnTimeout(client, 2 * CLOSE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    /** Every wait for the PLC has a deadline. */
    static <T> T await(CompletableFuture<T> answer, int millis, String problem, String mend) throws PlcException {
        try {
            return answer.get(millis, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new PlcException(problem + " (timed out); " + mend + ".", e);
        } catch (ExecutionException e) {
            String cause = UaException.extract(e)
                    .flatMap(failure -> org.eclipse.milo.opcua.stack.core.StatusCodes.lookup(
                            failure.getStatusCode().getValue()))
                    .map(nameAndText -> nameAndText[0])
                    .orElseGet(() -> String.valueOf(
                            Objects.requireNonNullElse(e.getCause(), e).getMessage()));
            throw new PlcException(problem + " (" + cause + "); " + mend + ".", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PlcException(problem + " (interrupted).", e);
        }
    }
}
