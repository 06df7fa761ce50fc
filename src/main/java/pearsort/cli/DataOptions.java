package pearsort.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import pearsort.config.Config;
import pearsort.support.InputException;
import picocli.CommandLine.Option;

/** Where a line's records are. */
final class DataOptions {
    @Option(names = "--config", paramLabel = "FILE", description = "The line's YAML file, which names its dataDir.")
    private @Nullable Path config;

    @Option(names = "--data-dir", paramLabel = "DIR", description = "Or that folder itself.")
    private @Nullable Path folder;

    Path dataDir() {
        if (config != null && folder == null) {
            return Config.readDataDir(config);
        }
        if (folder != null && config == null) {
            return folder;
        }
        throw new InputException("Say where the records are, with either --config or --data-dir.");
    }
}
