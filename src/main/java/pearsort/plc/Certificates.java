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
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Period;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.milo.opcua.stack.core.util.CertificateUtil;
import org.eclipse.milo.opcua.stack.core.util.SelfSignedCertificateBuilder;
import org.eclipse.milo.opcua.stack.core.util.SelfSignedCertificateGenerator;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

/**
 * One side's own certificate, made on first use, and the other sides that it trusts: exactly those whose certificates
 * are in {@code trusted}. Milo's own default would accept any. A folder that cannot be used is an {@link
 * InputException}.
 */
public final class Certificates {
    public static final Period USUAL_LIFE = Period.ofYears(10);

    /** The key is guarded by the folder's permissions: a password kept beside it would add nothing. */
    private static final char[] NO_PASSWORD = {};

    private static final int MOST_CERTIFICATE_BYTES = 1 << 16;

    public record Own(KeyPair keys, X509Certificate certificate) {
        public String applicationUri() {
            return CertificateUtil.getSanUri(certificate).orElseThrow();
        }
    }

    private final Path folder;
    private final String name;

    public Certificates(Path folder, String name) {
        this.folder = folder;
        this.name = name;
    }

    /** What the other side must be given. */
    public Path ownFile() {
        return folder.resolve(name + ".der");
    }

    private Path keyFile() {
        return folder.resolve("private").resolve(name + ".p12");
    }

    public Own own() {
        if (!Files.exists(keyFile())) {
            return renew(USUAL_LIFE);
        }
        try {
            KeyStore store = KeyStore.getInstance(keyFile().toFile(), NO_PASSWORD);
            if (!(store.getCertificate(name) instanceof X509Certificate certificate)) {
                throw new CertificateException("no key in it");
            }
            return published(new Own(
                    new KeyPair(certificate.getPublicKey(), (PrivateKey) store.getKey(name, NO_PASSWORD)),
                    certificate));
        } catch (IOException | GeneralSecurityException e) {
            throw new InputException(
                    keyFile() + ": this key cannot be read (" + e.getMessage()
                            + "); check its permissions, or make a new one with `pearsort trust --renew`.",
                    e);
        }
    }

    /** Makes a new key and certificate, which the other side has yet to trust. */
    public Own renew(Period life) {
        try {
            Own own = selfSigned(life);
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(null, NO_PASSWORD);
            store.setKeyEntry(name, own.keys().getPrivate(), NO_PASSWORD, new Certificate[] {own.certificate()});
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            store.store(bytes, NO_PASSWORD);
            Files.setPosixFilePermissions(
                    Files.createDirectories(folder.resolve("private")), PosixFilePermissions.fromString("rwx------"));
            SafeFiles.writeSynced(keyFile(), bytes.toByteArray());
            return published(own);
        } catch (IOException e) {
            throw InputException.unwritable(keyFile(), e);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private Own published(Own own) {
        if (!holds(ownFile(), own.certificate())) {
            write(ownFile(), own.certificate());
        }
        return own;
    }

    private Own selfSigned(Period life) throws GeneralSecurityException {
        KeyPair keys = SelfSignedCertificateGenerator.generateRsaKeyPair(2048);
        // A trust list may know its certificates by subject, and one PLC may serve several PCs.
        String unique = name + "-" + UUID.randomUUID().toString().substring(0, 8);
        try {
            return new Own(
                    keys,
                    new SelfSignedCertificateBuilder(keys)
                            .setCommonName(unique)
                            .setOrganization("pearsort")
                            .setApplicationUri("urn:" + unique)
                            .addDnsName("localhost")
                            .setValidityPeriod(life)
                            .build());
        } catch (Exception e) {
            throw new GeneralSecurityException(e);
        }
    }

    public boolean isTrusted(X509Certificate other) {
        Path trusted = folder.resolve("trusted");
        if (!Files.exists(trusted)) {
            return false;
        }
        try (Stream<Path> files = Files.list(trusted)) {
            return files.anyMatch(file -> holds(file, other));
        } catch (IOException e) {
            throw InputException.unreadable(trusted, "folder", e);
        }
    }

    /** @return the file whose removal ends the trust */
    public Path trust(X509Certificate other) {
        return write(folder.resolve("trusted").resolve(Fingerprint.sha1(other) + ".der"), other);
    }

    /** DER or PEM. Whatever else a file manager has left in the folder trusts nobody. */
    private static boolean holds(Path file, X509Certificate certificate) {
        try {
            return Files.size(file) <= MOST_CERTIFICATE_BYTES
                    && parse(Files.readAllBytes(file)).equals(certificate);
        } catch (IOException | CertificateException e) {
            return false;
        }
    }

    /** The first of a chain is its holder's. */
    public static X509Certificate parse(byte[] encoded) throws CertificateException {
        return (X509Certificate)
                CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(encoded));
    }

    private static Path write(Path file, X509Certificate certificate) {
        try {
            SafeFiles.writeSynced(file, certificate.getEncoded());
            return file;
        } catch (CertificateException e) {
            throw new IllegalStateException(e);
        }
    }
}
