package pearsort.detect;

import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.support.InputException;

/**
 * The device that a model has been given.
 *
 * @param words that can follow "on"
 */
record Placement(Session session, boolean isGpu, String words) {
    private static final Logger LOG = LoggerFactory.getLogger(Placement.class);
    private static final String CPU = "the CPU";

    /** Keeps the CPU's session, or closes it once a GPU has run the trial. */
    static Placement choose(ModelSettings settings, ModelFile file, String hash, Session onCpu, Tray trial) {
        Path cache = settings.tensorRtCache();
        if (!settings.triesGpu()) {
            return new Placement(onCpu, false, CPU);
        }
        try {
            String gpu = Cuda.gpu();
            Session session = Session.onGpu(file, cache == null ? null : cache.resolve(hash), trial);
            onCpu.close();
            return new Placement(session, true, gpu + (cache == null ? " with CUDA" : " with TensorRT")).announced();
        } catch (Cuda.Missing e) {
            if (settings.requiresGpu()) {
                throw new InputException("The device cuda cannot be used: " + e.getMessage() + ".", e);
            }
            return new Placement(onCpu, false, CPU + " (no GPU: " + e.getMessage() + ")").announced();
        }
    }

    private Placement announced() {
        LOG.info("The model runs on {}.", words);
        return this;
    }
}
