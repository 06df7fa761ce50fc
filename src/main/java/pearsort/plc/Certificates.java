package pearsort.plc;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Period;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.eclipse.milo.opcua.sdk.client.OpcUaClientConfigBuilder;
import org.eclipse.milo.opcua.stack.core.StatusCodes;
import org.eclipse.milo.opcua.stack.core.UaException;
import org.eclipse.milo.opcua.stack.core.util.SelfSignedCertificateBuilder;
import org.eclipse.milo.opcua.stack.core.util.SelfSignedCertificateGenerator;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

/**
 * Our own certificate, made on first use, and the PLCs that we trust: exactly those whose certificates are in
 * {@code trusted}. Milo's own default would accept any.
 */
final class Certificates {
    static final String APPLICATION_URI = "urn:pearsort:daemon";

    private static final String ALIAS = "pearsort";
    /** The key is guarded by the folder's permissions: a password kept beside it would add nothing. */
    private static final char[] NO_PASSWORD = {};

    private final Path folder;

    Certificates(Path folder) {
        this.folder = folder;
    }

    Path ownCertificate() {
        return folder.resolve("pearsort.der");
    }

    /** @throws PlcException if the PLC's certificate is not trusted; it is then left in {@code rejected} */
    void secure(OpcUaClientConfigBuilder client, byte[] plcCertificate) throws PlcException {
        try {
            KeyStore store = ownKeys();
            X509Certificate own = (X509Certificate) store.getCertificate(ALIAS);
            X509Certificate plc = parse(plcCertificate);
            requireTrusted(plc);
            client.setKeyPair(new KeyPair(own.getPublicKey(), (PrivateKey) store.getKey(ALIAS, NO_PASSWORD)))
                    .setCertificate(own)
                    .setCertificateChain(new X509Certificate[] {own})
                    .setCertificateValidator((chain, uri, hosts) -> {
                        if (!chain.get(0).equals(plc)) {
                            throw new UaException(StatusCodes.Bad_CertificateUntrusted);
                        }
                    });
        } catch (IOException | GeneralSecurityException | InputException e) {
            throw new PlcException(
                    folder + ": the certificates cannot be used (" + e.getMessage()
                            + "); check the folder and its permissions.",
                    e);
        }
    }

    private void requireTrusted(X509Certificate plc) throws IOException, GeneralSecurityException, PlcException {
        Path trusted = Files.createDirectories(folder.resolve("trusted"));
        try (Stream<Path> files = Files.list(trusted)) {
            for (Path file : files.toList()) {
                if (parse(Files.readAllBytes(file)).equals(plc)) {
                    return;
                }
            }
        }
        // SHA-1 because that is the thumbprint that PLC tools show; trust itself rests on the whole certificate.
        String thumbprint =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(plc.getEncoded()));
        Path rejected = folder.resolve("rejected").resolve(thumbprint + ".der");
        SafeFiles.write(rejected, plc.getEncoded());
        throw new PlcException("pearsort does not trust the PLC's certificate with thumbprint " + thumbprint
                + "; if the PLC shows the same one, move " + rejected + " to " + trusted + ".");
    }

    private static X509Certificate parse(byte[] encoded) throws GeneralSecurityException {
        return (X509Certificate)
                CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(encoded));
    }

    private KeyStore ownKeys() throws IOException, GeneralSecurityException {
        Path file = folder.resolve("private").resolve("pearsort.p12");
        if (Files.exists(file)) {
            return KeyStore.getInstance(file.toFile(), NO_PASSWORD);
        }
        KeyPair keys = SelfSignedCertificateGenerator.generateRsaKeyPair(2048);
        X509Certificate certificate = selfSigned(keys);
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, NO_PASSWORD);
        store.setKeyEntry(ALIAS, keys.getPrivate(), NO_PASSWORD, new Certificate[] {certificate});
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        store.store(bytes, NO_PASSWORD);
        Files.setPosixFilePermissions(
                Files.createDirectories(folder.resolve("private")), PosixFilePermissions.fromString("rwx------"));
        SafeFiles.write(ownCertificate(), certificate.getEncoded());
        SafeFiles.write(file, bytes.toByteArray());
        return store;
    }

    private static X509Certificate selfSigned(KeyPair keys) throws GeneralSecurityException {
        try {
            return new SelfSignedCertificateBuilder(keys)
                    .setCommonName(ALIAS)
                    .setOrganization(ALIAS)
                    .setApplicationUri(APPLICATION_URI)
                    .addDnsName("localhost")
                    .setValidityPeriod(Period.ofYears(10))
                    .build();
        } catch (Exception e) {
            throw new GeneralSecurityException(e);
        }
    }
}
