package pearsort.plc;

import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.milo.opcua.sdk.client.DiscoveryClient;
import org.eclipse.milo.opcua.stack.core.security.SecurityPolicy;
import org.eclipse.milo.opcua.stack.core.types.enumerated.MessageSecurityMode;
import org.eclipse.milo.opcua.stack.core.types.enumerated.UserTokenType;
import org.eclipse.milo.opcua.stack.core.types.structured.EndpointDescription;

/** Asks the PLC how it can be reached, which takes no session and no trust. */
public final class Endpoints {
    private static final Set<String> SOUND_POLICIES = Set.of(
            SecurityPolicy.Basic256Sha256.getUri(),
            SecurityPolicy.Aes128_Sha256_RsaOaep.getUri(),
            SecurityPolicy.Aes256_Sha256_RsaPss.getUri());

    private Endpoints() {}

    /** The certificate that whoever answers at the PLC's address shows now. */
    public static X509Certificate certificateAt(PlcSettings settings) throws PlcException {
        return certificateOf(choose(settings));
    }

    static X509Certificate certificateOf(EndpointDescription endpoint) throws PlcException {
        try {
            return Certificates.parse(endpoint.getServerCertificate().bytesOrEmpty());
        } catch (CertificateException e) {
            throw new PlcException(
                    endpoint.getEndpointUrl()
                            + ": the PLC shows no usable certificate; make one for its OPC UA server.",
                    e);
        }
    }

    static EndpointDescription choose(PlcSettings settings) throws PlcException {
        Security security = settings.security();
        List<EndpointDescription> offered = Waits.await(
                        DiscoveryClient.getEndpoints(settings.endpoint(), transport -> Waits.limit(transport)),
                        Waits.CONNECT_MILLIS,
                        settings.endpoint() + ": the PLC does not answer",
                        "check plc.endpoint, the cable, and that its OPC UA server is on")
                .stream()
                .filter(endpoint -> security != null
                        ? endpoint.getSecurityMode() == MessageSecurityMode.SignAndEncrypt
                                && SOUND_POLICIES.contains(endpoint.getSecurityPolicyUri())
                        : endpoint.getSecurityMode() == MessageSecurityMode.None)
                .toList();
        if (offered.isEmpty()) {
            throw new PlcException(settings.endpoint()
                    + (security != null
                            ? ": the PLC offers no signed and encrypted endpoint; switch one on, or set plc.security to none."
                            : ": the PLC offers no endpoint without security; remove plc.security: none."));
        }
        boolean hasUser = security != null && security.login() != null;
        UserTokenType wanted = hasUser ? UserTokenType.UserName : UserTokenType.Anonymous;
        EndpointDescription chosen = offered.stream()
                .filter(endpoint -> Stream.ofNullable(endpoint.getUserIdentityTokens())
                        .flatMap(Stream::of)
                        .anyMatch(policy -> policy.getTokenType() == wanted))
                .findFirst()
                .orElseThrow(() -> new PlcException(settings.endpoint()
                        + (hasUser
                                ? ": the PLC takes no user names; switch them on in the PLC, or remove plc.user."
                                : ": the PLC lets no anonymous client in; set plc.user and plc.passwordFile.")));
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
}
