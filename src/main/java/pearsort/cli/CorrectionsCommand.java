package pearsort.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import pearsort.journal.Archive;
import pearsort.journal.DatasetExport;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort corrections}. */
@Command(
        name = "corrections",
        description = "Writes operators' corrections and the model's least sure views as a dataset to train on.")
final class CorrectionsCommand implements Callable<Integer> {
    @Option(names = "--out", paramLabel = "DIR", required = true, description = "A new or empty folder.")
    private Path out;

    @Option(names = "--corrected-only", description = "Leave out the views that have only the model's own boxes.")
    private boolean correctedOnly;

    @Mixin
    private DataOptions data;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException {
        if (Files.exists(out) && !PictureFiles.list(out, file -> true).isEmpty()) {
            throw new InputException(out + ": there are files here already; choose an empty folder.");
        }
        try (Archive archive = Archive.openToRead(data.dataDir())) {
            int pictures = DatasetExport.write(
                    archive, correctedOnly, (path, content) -> SafeFiles.write(out.resolve(path), content));
            output.result(
                    Map.of("folder", out.toString(), "pictures", pictures),
                    () -> "Wrote " + pictures + " pictures to " + out + "; pictures.csv there says who labelled each.");
        }
        return 0;
    }
}
