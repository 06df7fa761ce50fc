package pearsort.plc;

import static org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.Unsigned.uint;

import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.eclipse.milo.opcua.sdk.client.OpcUaClientConfig;
import org.eclipse.milo.opcua.sdk.client.OpcUaClientConfigBuilder;
import org.eclipse.milo.opcua.sdk.client.identity.UsernameProvider;
import org.eclipse.milo.opcua.stack.core.StatusCodes;
import org.eclipse.milo.opcua.stack.core.UaException;
import org.eclipse.milo.opcua.stack.core.types.builtin.LocalizedText;
import org.eclipse.milo.opcua.stack.core.types.structured.EndpointDescription;
import org.jspecify.annotations.Nullable;
import pearsort.support.InputException;

/** Opens one connection after another, so that the PLC never holds more than one session of ours. One thread opens. */
public final class PlcLink {
    /** Short, because a PLC has few sessions and keeps that of a killed daemon for this long. */
    private static final int SESSION_MILLIS = 10_000;

    /** Some PLCs lock a user out after a few wrong passwords in a short time. */
    private static final long LOGIN_PAUSE_NANOS = TimeUnit.SECONDS.toNanos(60);

    private record Pair(X509Certificate own, X509Certificate plc) {}

    private final PlcSettings settings;
    private final List<Tag> tags;
    private final RivalWatch rivals = new RivalWatch();
    private @Nullable Session last;

    private volatile @Nullable Pair certificates;
    private @Nullable String refusedPassword;
    private long refusedNanos;

    public PlcLink(PlcSettings settings, int lanes) {
        this(settings, Tag.all(lanes, settings.slots()));
    }

    /** @param tags those of the command words, even for the plain view */
    PlcLink(PlcSettings settings, List<Tag> tags) {
        this.settings = settings;
        this.tags = tags;
    }

    /** Connects and looks for the tags; it writes nothing. See {@link PlcConnection#requireUsable}. */
    public PlcConnection open() throws PlcException {
        EndpointDescription endpoint = Endpoints.choose(settings);
        if (last != null) {
            last.closeOnAnotherSocket();
            last = null;
        }
        OpcUaClientConfigBuilder config = OpcUaClientConfig.builder()
                .setEndpoint(endpoint)
                .setApplicationName(LocalizedText.english("pearsort"))
                .setApplicationUri("urn:pearsort")
                .setSessionName(() -> "pearsort")
                .setSessionTimeout(uint(SESSION_MILLIS))
                .setRequestTimeout(uint(Waits.CONNECT_MILLIS));
        Security security = settings.security();
        Session session =
                security == null ? connect(config) : connect(config, security, Endpoints.certificateOf(endpoint));
        last = session;
        try {
            return new PlcConnection(session, settings, tags, rivals);
        } catch (PlcException | RuntimeException e) {
            session.close();
            throw e;
        }
    }

    /** A sentence for each certificate of the last connect that ends within 60 days. It is cheap, for any thread. */
    public List<String> warnings(Instant now) {
        Pair pair = certificates;
        return pair == null ? List.of() : Expiry.warnings(pair.own(), pair.plc(), now);
    }

    private Session connect(OpcUaClientConfigBuilder config) throws PlcException {
        try {
            return new Session(config.build());
        } catch (PlcException e) {
            throw e.isCausedBy(StatusCodes.Bad_TooManySessions)
                    ? refusal("has no session free", e, "close another client, or raise its limit")
                    : e;
        }
    }

    private Session connect(OpcUaClientConfigBuilder config, Security security, X509Certificate plc)
            throws PlcException {
        Certificates.Own ours = identify(security.certificates(), plc);
        config.setApplicationUri(ours.applicationUri())
                .setKeyPair(ours.keys())
                .setCertificate(ours.certificate())
                .setCertificateChain(new X509Certificate[] {ours.certificate()})
                .setCertificateValidator((chain, uri, hosts) -> {
                    if (!chain.get(0).equals(plc)) {
                        throw new UaException(StatusCodes.Bad_CertificateUntrusted);
                    }
                });
        Login login = security.login();
        String password = login == null ? null : login.password();
        String wrongLogin = login == null
                ? ": the PLC lets no anonymous client in; set plc.user and plc.passwordFile."
                : ": the PLC refused the user " + login.user() + " or the password; check plc.user and "
                        + login.passwordFile() + " against the PLC's users.";
        if (login != null && password != null) {
            if (password.equals(refusedPassword) && System.nanoTime() - refusedNanos < LOGIN_PAUSE_NANOS) {
                throw new PlcException(settings.endpoint() + wrongLogin);
            }
            config.setIdentityProvider(new UsernameProvider(login.user(), password));
        }
        try {
            return connect(config);
        } catch (PlcException e) {
            if (e.isCausedBy(
                    StatusCodes.Bad_UserAccessDenied,
                    StatusCodes.Bad_IdentityTokenRejected,
                    StatusCodes.Bad_IdentityTokenInvalid)) {
                refusedPassword = password;
                refusedNanos = System.nanoTime();
                throw new PlcException(settings.endpoint() + wrongLogin, e);
            }
            throw aboutOurCertificate(e, security, ours);
        }
    }

    private Certificates.Own identify(Certificates store, X509Certificate plc) throws PlcException {
        try {
            Certificates.Own ours = store.own();
            certificates = new Pair(ours.certificate(), plc);
            if (!store.isTrusted(plc)) {
                String fingerprint = Fingerprint.sha1(plc);
                throw new PlcException("pearsort does not trust the PLC's certificate with fingerprint " + fingerprint
                        + "; if the PLC's own tool shows the same, run `pearsort trust --config FILE " + fingerprint
                        + "`.");
            }
            return ours;
        } catch (InputException e) {
            throw new PlcException(String.valueOf(e.getMessage()), e);
        }
    }

    private PlcException aboutOurCertificate(PlcException e, Security security, Certificates.Own ours) {
        String refused = "refused pearsort's certificate with fingerprint " + Fingerprint.sha1(ours.certificate());
        if (e.isCausedBy(StatusCodes.Bad_CertificateTimeInvalid)) {
            return refusal(
                    refused, e, "set the PLC's clock, or run `pearsort trust --renew` if the certificate has expired");
        }
        // A server tells a stranger little, and some only hang up.
        return e.isCausedBy(
                        StatusCodes.Bad_SecurityChecksFailed,
                        StatusCodes.Bad_CertificateUntrusted,
                        StatusCodes.Bad_CertificateInvalid,
                        StatusCodes.Bad_CertificateUseNotAllowed,
                        StatusCodes.Bad_ConnectionClosed)
                ? refusal(
                        refused,
                        e,
                        "add " + security.certificates().ownFile() + " to its trusted clients, and check its clock")
                : e;
    }

    private PlcException refusal(String what, PlcException cause, String mend) {
        return new PlcException(
                settings.endpoint() + ": the PLC " + what + " (" + Waits.cause(cause) + "); " + mend + ".", cause);
    }
}
