package pearsort.sim.plc;

import java.security.KeyPair;
import java.security.cert.X509Certificate;
import java.util.Map;
import java.util.Set;
import org.eclipse.milo.opcua.sdk.server.EndpointConfig;
import org.eclipse.milo.opcua.sdk.server.OpcUaServerConfig;
import org.eclipse.milo.opcua.sdk.server.OpcUaServerConfigBuilder;
import org.eclipse.milo.opcua.sdk.server.identity.UsernameIdentityValidator;
import org.eclipse.milo.opcua.stack.core.StatusCodes;
import org.eclipse.milo.opcua.stack.core.UaException;
import org.eclipse.milo.opcua.stack.core.security.CertificateGroup;
import org.eclipse.milo.opcua.stack.core.security.DefaultApplicationGroup;
import org.eclipse.milo.opcua.stack.core.security.DefaultCertificateManager;
import org.eclipse.milo.opcua.stack.core.security.MemoryCertificateQuarantine;
import org.eclipse.milo.opcua.stack.core.security.MemoryCertificateStore;
import org.eclipse.milo.opcua.stack.core.security.MemoryTrustListManager;
import org.eclipse.milo.opcua.stack.core.security.RsaSha256CertificateFactory;
import org.eclipse.milo.opcua.stack.core.security.SecurityPolicy;
import org.eclipse.milo.opcua.stack.core.types.enumerated.MessageSecurityMode;
import pearsort.plc.Certificates;

/**
 * Makes a {@link PlcServer} demand signing and encryption, from clients that its certificates trust.
 *
 * @param passwords by user; with none, clients are anonymous
 */
public record ServerSecurity(Certificates certificates, Map<String, String> passwords) {
    void apply(OpcUaServerConfigBuilder config, EndpointConfig.Builder endpoint) {
        Certificates.Own own = certificates.own();
        EndpointConfig secure = endpoint.copy()
                .setCertificate(own.certificate())
                .setSecurityPolicy(SecurityPolicy.Basic256Sha256)
                .setSecurityMode(MessageSecurityMode.SignAndEncrypt)
                .addTokenPolicy(
                        passwords.isEmpty()
                                ? OpcUaServerConfig.USER_TOKEN_POLICY_ANONYMOUS
                                : OpcUaServerConfig.USER_TOKEN_POLICY_USERNAME)
                .build();
        config.setApplicationUri(own.applicationUri())
                .setEndpoints(Set.of(secure))
                .setCertificateManager(new DefaultCertificateManager(new MemoryCertificateQuarantine(), group(own)));
        if (!passwords.isEmpty()) {
            config.setIdentityValidator(new UsernameIdentityValidator(
                    login -> login.getPassword().equals(passwords.get(login.getUsername()))));
        }
    }

    private CertificateGroup group(Certificates.Own own) {
        RsaSha256CertificateFactory ours = new RsaSha256CertificateFactory() {
            @Override
            protected KeyPair createRsaSha256KeyPair() {
                return own.keys();
            }

            @Override
            protected X509Certificate[] createRsaSha256CertificateChain(KeyPair keys) {
                return new X509Certificate[] {own.certificate()};
            }
        };
        try {
            return DefaultApplicationGroup.createAndInitialize(
                    new MemoryTrustListManager(), new MemoryCertificateStore(), ours, (chain, uri, hosts) -> {
                        if (!certificates.isTrusted(chain.get(0))) {
                            throw new UaException(StatusCodes.Bad_SecurityChecksFailed);
                        }
                    });
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        return "users " + passwords.keySet();
    }
}
