package pearsort.journal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.detect.OnnxModel;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;

/** The model files in {@code dataDir/models}, and which of them the line sorts with. A switch survives a restart. */
public final class Models {
    private static final Logger LOG = LoggerFactory.getLogger(Models.class);
    private static final Pattern FILE_NAME = Pattern.compile("\\w[\\w .()+-]{0,74}\\.onnx");

    /** The hash of 1.0's model. It stands for every release's, or an upgrade would undo a packhouse's choice of model. */
    private static final String ANY_SHIPPED = "4e4d1b418be8ad8fa10aedbceb1f0795efb4dee8c2b5c9ccb49926772147025e";

    /** @param file null for the config's model */
    public record Change(
            Instant at, String author, @Nullable String file, String hash, String configHash) {}

    private final Database journal;
    private final LineControl line;
    private final Path folder;
    private final AlarmBoard alarms;
    private final String configHash;

    Models(Database journal, LineControl line, Path folder, AlarmBoard alarms) {
        this.journal = journal;
        this.line = line;
        this.folder = folder;
        this.alarms = alarms;
        configHash = line.isConfigsModelShipped() ? ANY_SHIPPED : line.modelHash();
    }

    /** As with programs, a change in the config wins over an earlier choice. */
    void resume() {
        Change last = history().stream()
                .findFirst()
                .filter(change -> change.configHash().equals(configHash))
                .orElse(null);
        if (last == null || (last.file() == null && !last.hash().equals(line.modelHash()))) {
            store(null, Programs.CONFIG);
        } else if (last.file() != null) {
            try {
                line.useModel(pathOf(last.file()));
                if (!line.modelHash().equals(last.hash())) {
                    store(last.file(), "(file replaced)");
                }
            } catch (InputException e) {
                alarms.raise(Trouble.MODEL_UNUSABLE, e.getMessage());
                store(null, Programs.CONFIG);
            }
        }
    }

    private void store(@Nullable String file, String author) {
        journal.change(sql -> sql.update(
                "INSERT INTO model_changes VALUES (NULL, ?, ?, ?, ?, ?)",
                Instant.now(),
                author,
                file,
                line.modelHash(),
                configHash));
    }

    /** Newest first; the first is the active model. */
    public List<Change> history() {
        return journal.read(sql -> sql.list(
                "SELECT * FROM model_changes ORDER BY id DESC LIMIT 50",
                row -> new Change(
                        row.time("at"),
                        row.text("author"),
                        row.textOrNull("file"),
                        row.text("hash"),
                        row.text("config_hash"))));
    }

    public List<String> files() {
        return !Files.isDirectory(folder)
                ? List.of()
                : PictureFiles.list(folder, file -> folder.equals(file.getParent())).stream()
                        .map(file -> file.getFileName().toString())
                        .filter(FILE_NAME.asMatchPredicate())
                        .toList();
    }

    public Path pathOf(String file) {
        if (!FILE_NAME.matcher(file).matches()) {
            throw new InputException(
                    "This is no model's file name; use up to 80 plain letters, digits and dashes that end in .onnx.");
        }
        return folder.resolve(file);
    }

    /** Null stands for the config's model. */
    public synchronized void switchTo(@Nullable String file, String user) {
        String before = history().get(0).file();
        line.useModel(file == null ? null : pathOf(file));
        try {
            store(file, user);
        } catch (StorageException e) {
            line.useModel(before == null ? null : pathOf(before));
            throw e;
        }
        alarms.clear(Trouble.MODEL_UNUSABLE);
        LOG.info("{} switched the model to {}.", user, file == null ? "the config's" : file);
    }

    /** Takes a file in, if it is a model. None is ever replaced, so that there is always a way back. */
    public void add(String file, InputStream content) throws IOException {
        Path target = pathOf(file);
        if (Files.exists(target)) {
            throw new ConflictException("There is a model named " + file + " already; rename the new one.");
        }
        Path incoming = Files.createTempDirectory(Files.createDirectories(folder), "incoming");
        Path partial = incoming.resolve(file);
        try {
            Files.copy(content, partial);
            OnnxModel.open(partial).close();
            Files.move(partial, target);
        } finally {
            Files.deleteIfExists(partial);
            Files.delete(incoming);
        }
    }
}
