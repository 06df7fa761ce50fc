package pearsort.plc;

import static java.util.Objects.requireNonNull;
import static org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.Unsigned.uint;

import java.nio.ByteBuffer;
import java.security.cert.CertificateException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.eclipse.milo.opcua.sdk.client.OpcUaClient;
import org.eclipse.milo.opcua.sdk.client.OpcUaClientConfig;
import org.eclipse.milo.opcua.sdk.client.OpcUaSession;
import org.eclipse.milo.opcua.sdk.client.SessionActivityListener;
import org.eclipse.milo.opcua.sdk.client.UaSession;
import org.eclipse.milo.opcua.sdk.client.identity.SignedIdentityToken;
import org.eclipse.milo.opcua.stack.core.UaException;
import org.eclipse.milo.opcua.stack.core.UaServiceFaultException;
import org.eclipse.milo.opcua.stack.core.security.SecurityAlgorithm;
import org.eclipse.milo.opcua.stack.core.security.SecurityPolicy;
import org.eclipse.milo.opcua.stack.core.types.UaRequestMessageType;
import org.eclipse.milo.opcua.stack.core.types.builtin.ByteString;
import org.eclipse.milo.opcua.stack.core.types.builtin.ExtensionObject;
import org.eclipse.milo.opcua.stack.core.types.structured.ActivateSessionRequest;
import org.eclipse.milo.opcua.stack.core.types.structured.CloseSessionRequest;
import org.eclipse.milo.opcua.stack.core.types.structured.RequestHeader;
import org.eclipse.milo.opcua.stack.core.types.structured.SignatureData;
import org.eclipse.milo.opcua.stack.core.types.structured.SignedSoftwareCertificate;
import org.eclipse.milo.opcua.stack.core.util.SignatureUtil;
import org.eclipse.milo.opcua.stack.core.util.Unit;
import org.eclipse.milo.opcua.stack.transport.client.ClientApplicationContext;
import org.eclipse.milo.opcua.stack.transport.client.tcp.OpcTcpClientTransport;
import org.eclipse.milo.opcua.stack.transport.client.tcp.OpcTcpClientTransportConfig;
import org.jspecify.annotations.Nullable;

/**
 * One OPC UA session on one socket, which ends at the first break. Milo would reconnect, and send seconds late what
 * had been waiting, so calls go straight to the socket and the socket is never opened again. Any thread may call.
 */
final class Session {
    static final String CHECK_LINK = "check the cable and the PLC";

    private static final int CLOSE_MILLIS = 500;

    /** Keeps what Milo connected with, for {@link #closeOnAnotherSocket}. */
    private static final class Wire extends OpcTcpClientTransport {
        private volatile @Nullable ClientApplicationContext context;

        Wire() {
            super(Waits.limit(OpcTcpClientTransportConfig.newBuilder()).build());
        }

        @Override
        public CompletableFuture<Unit> connect(ClientApplicationContext given) {
            context = given;
            return super.connect(given);
        }
    }

    private final Wire wire = new Wire();
    private final OpcUaClient client;
    private final OpcUaSession session;
    private final String lost;
    private final AtomicBoolean isClosedInPlc = new AtomicBoolean();
    private volatile boolean isOver;

    Session(OpcUaClientConfig config) throws PlcException {
        String endpoint = config.getEndpoint().getEndpointUrl();
        lost = endpoint + ": the link to the PLC is lost";
        client = new OpcUaClient(config, wire);
        client.addSessionActivityListener(new SessionActivityListener() {
            @Override
            public void onSessionInactive(UaSession inactive) {
                if (!isOver) {
                    hangUp();
                }
            }
        });
        try {
            session = Waits.await(
                    client.connectAsync().thenCompose(OpcUaClient::getSessionAsync),
                    Waits.CONNECT_MILLIS,
                    endpoint + ": the PLC gave no session",
                    CHECK_LINK);
        } catch (PlcException e) {
            hangUp();
            throw e;
        }
    }

    <T> T call(Class<T> answer, Function<RequestHeader, UaRequestMessageType> request) throws PlcException {
        if (isOver) {
            throw new PlcException(lost + " (closed); " + CHECK_LINK + ".");
        }
        try {
            return answer.cast(
                    Waits.await(wire.sendRequestMessage(request.apply(header())), Waits.CALL_MILLIS, lost, CHECK_LINK));
        } catch (PlcException e) {
            // A PLC that refuses a call has at least answered it.
            if (UaException.extract(e)
                    .filter(UaServiceFaultException.class::isInstance)
                    .isEmpty()) {
                hangUp();
            }
            throw e;
        }
    }

    private RequestHeader header() {
        return client.newRequestHeader(session.getAuthenticationToken(), uint(Waits.CALL_MILLIS));
    }

    void close() {
        if (!isOver) {
            isOver = true;
            finish(closeOn(wire), CLOSE_MILLIS);
            hangUp();
        }
    }

    private CompletableFuture<Boolean> closeOn(Wire open) {
        return open.sendRequestMessage(new CloseSessionRequest(header(), true))
                .thenApply(done -> isClosedInPlc.getAndSet(true));
    }

    private void hangUp() {
        isOver = true;
        var unused = CompletableFuture.allOf(wire.disconnect(), client.disconnectAsync());
    }

    /**
     * A PLC has few sessions, and keeps one whose link broke until it times out. This takes it over and closes it, and
     * does nothing if the PLC has forgotten it.
     */
    void closeOnAnotherSocket() {
        if (isClosedInPlc.get()) {
            return;
        }
        Wire another = new Wire();
        finish(
                another.connect(requireNonNull(wire.context))
                        .thenCompose(open -> another.sendRequestMessage(activation()))
                        .thenCompose(active -> closeOn(another)),
                Waits.CALL_MILLIS);
        var unused = another.disconnect();
    }

    private ActivateSessionRequest activation() {
        OpcUaClientConfig config = client.getConfig();
        try {
            SignedIdentityToken user =
                    config.getIdentityProvider().getIdentityToken(config.getEndpoint(), session.getServerNonce());
            return new ActivateSessionRequest(
                    header(),
                    signature(config),
                    new SignedSoftwareCertificate[0],
                    new String[0],
                    ExtensionObject.encode(client.getStaticEncodingContext(), user.getToken()),
                    user.getSignature());
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    private SignatureData signature(OpcUaClientConfig config) throws UaException, PlcException, CertificateException {
        if (config.getKeyPair().isEmpty()) {
            return new SignatureData(null, null);
        }
        SecurityAlgorithm algorithm = SecurityPolicy.fromUri(
                        config.getEndpoint().getSecurityPolicyUri())
                .getAsymmetricSignatureAlgorithm();
        return new SignatureData(
                algorithm.getUri(),
                ByteString.of(SignatureUtil.sign(
                        algorithm,
                        config.getKeyPair().get().getPrivate(),
                        ByteBuffer.wrap(
                                Endpoints.certificateOf(config.getEndpoint()).getEncoded()),
                        ByteBuffer.wrap(session.getServerNonce().bytesOrEmpty()))));
    }

    /** Waits a little for what may well fail, since the PLC may be gone. */
    private static void finish(CompletableFuture<Boolean> step, int millis) {
        step.exceptionally(failure -> false)
                .completeOnTimeout(false, millis, TimeUnit.MILLISECONDS)
                .join();
    }
}
