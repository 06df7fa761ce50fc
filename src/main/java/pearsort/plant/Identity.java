package pearsort.plant;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.interfaces.ECKey;
import java.time.Period;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.eclipse.milo.opcua.stack.core.util.SelfSignedCertificateBuilder;
import org.eclipse.milo.opcua.stack.core.util.SelfSignedCertificateGenerator;
import pearsort.config.Hosts;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;
import pearsort.support.TextFiles;

/** A server's key, and its certificate with any that vouch for it. */
public record Identity(PrivateKey key, List<X509Certificate> chain) {
    static final String APPLICATION_URI = "urn:pearsort:station";

    /** Ours, which is made on first use for these names and for this machine's addresses. */
    public static Identity own(Path dataDir, String server, List<String> names) {
        Path certificate = dataDir.resolve(server + "-certificate.pem");
        Path key = privateFolder(dataDir).resolve(server + "-key.pem");
        if (!Files.exists(certificate) || !Files.exists(key)) {
            try {
                KeyPair keys = SelfSignedCertificateGenerator.generateRsaKeyPair(2048);
                SafeFiles.writeSynced(key, pem(keys.getPrivate()));
                SafeFiles.writeSynced(certificate, pem(selfSigned(keys, names).build()));
            } catch (Exception e) {
                throw new InputException(
                        certificate + ": this cannot be made (" + e.getMessage() + "); check the folder.", e);
            }
        }
        return read(certificate, key);
    }

    private static SelfSignedCertificateBuilder selfSigned(KeyPair keys, List<String> names) throws IOException {
        SelfSignedCertificateBuilder builder = new SelfSignedCertificateBuilder(keys)
                .setCommonName("pearsort on " + Hosts.ownName())
                .setApplicationUri(APPLICATION_URI)
                .setValidityPeriod(Period.ofYears(10));
        Stream<String> addresses = NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(Inet4Address.class::isInstance)
                .map(InetAddress::getHostAddress);
        Stream.of(Stream.of(Hosts.ownName(), "localhost"), names.stream(), addresses)
                .flatMap(Function.identity())
                .filter(name -> !Hosts.isWildcard(name))
                .distinct()
                .forEach(name -> {
                    if (Hosts.isAddress(name)) {
                        builder.addIpAddress(name);
                    } else {
                        builder.addDnsName(name);
                    }
                });
        return builder;
    }

    private static byte[] pem(Object content) throws IOException {
        StringWriter text = new StringWriter();
        try (JcaPEMWriter writer = new JcaPEMWriter(text)) {
            writer.writeObject(content);
        }
        return text.toString().getBytes(StandardCharsets.US_ASCII);
    }

    static Path privateFolder(Path dataDir) {
        Path folder = dataDir.resolve("private");
        try {
            return Files.setPosixFilePermissions(
                    Files.createDirectories(folder), PosixFilePermissions.fromString("rwx------"));
        } catch (IOException e) {
            throw InputException.unwritable(folder, e);
        }
    }

    /** From PEM files. */
    public static Identity read(Path certificate, Path key) {
        try (PEMParser parser = new PEMParser(new StringReader(TextFiles.read(key, "key")))) {
            for (Object part = parser.readObject(); part != null; part = parser.readObject()) {
                if ((part instanceof PEMKeyPair pair ? pair.getPrivateKeyInfo() : part)
                        instanceof PrivateKeyInfo info) {
                    return new Identity(new JcaPEMKeyConverter().getPrivateKey(info), certificates(certificate))
                            .requirePair(certificate);
                }
            }
            throw new IOException("no key without a password");
        } catch (IOException e) {
            throw new InputException(
                    key + ": this key cannot be used (" + e.getMessage() + "); give it as PEM, without a password.", e);
        }
    }

    /** A key that is not the certificate's would show only as browsers that cannot connect. */
    private Identity requirePair(Path certificate) {
        try {
            Signature signature = Signature.getInstance(key instanceof ECKey ? "SHA256withECDSA" : "SHA256withRSA");
            signature.initSign(key);
            byte[] signed = signature.sign();
            signature.initVerify(chain.get(0).getPublicKey());
            if (!signature.verify(signed)) {
                throw new GeneralSecurityException("The signature is wrong");
            }
            return this;
        } catch (GeneralSecurityException e) {
            throw new InputException(
                    certificate + ": its first certificate does not go with the key; give an RSA or EC pair.", e);
        }
    }

    static List<X509Certificate> certificates(Path file) {
        try {
            byte[] pem = TextFiles.read(file, "certificate").getBytes(StandardCharsets.UTF_8);
            List<X509Certificate> all =
                    CertificateFactory.getInstance("X.509").generateCertificates(new ByteArrayInputStream(pem)).stream()
                            .map(X509Certificate.class::cast)
                            .toList();
            if (all.isEmpty()) {
                throw new GeneralSecurityException("The file is empty");
            }
            return all;
        } catch (GeneralSecurityException e) {
            throw new InputException(file + ": this holds no certificate; give it as PEM.", e);
        }
    }

    static KeyStore emptyStore() throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        return store;
    }

    /** In memory, with an empty password. */
    public KeyStore keyStore() {
        try {
            KeyStore store = emptyStore();
            store.setKeyEntry("server", key, new char[0], chain.toArray(X509Certificate[]::new));
            return store;
        } catch (GeneralSecurityException | IOException e) {
            throw new InputException(
                    "hmi.tls: key and certificates do not go together; put the server's own certificate first.", e);
        }
    }

    /** SHA-256, as a browser shows it. */
    public String fingerprint() {
        try {
            return DigestUtils.sha256Hex(chain.get(0).getEncoded());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
