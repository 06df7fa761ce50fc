package pearsort.journal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.support.InputException;

/**
 * One daemon's hold on its {@code dataDir}. It also keeps a little of the disk in reserve, which it gives up while it
 * starts: a line must come back after a restart even if the disk has filled meanwhile.
 */
final class DataFolder implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DataFolder.class);
    private static final int RESERVE_BYTES = 2_000_000;

    private final Path reserve;
    private final FileChannel lock;

    DataFolder(Path folder) {
        reserve = folder.resolve("reserve");
        try {
            lock = FileChannel.open(
                    Files.createDirectories(folder).resolve("lock"),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE);
            if (!tryLock(lock)) {
                lock.close();
                throw new InputException(
                        folder + ": another pearsort is using this dataDir; stop it, or give each line its own.");
            }
            Files.deleteIfExists(reserve);
        } catch (IOException e) {
            throw InputException.unwritable(folder, e);
        }
    }

    private static boolean tryLock(FileChannel file) throws IOException {
        try {
            return file.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    void fillReserve() {
        try {
            Files.write(reserve, new byte[RESERVE_BYTES]);
        } catch (IOException e) {
            LOG.debug("The reserve takes what room there is; the disk's alarm says the rest", e);
        }
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
