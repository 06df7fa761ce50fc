package pearsort.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesTest {
    @TempDir
    Path folder;

    @Test
    void aWriteThatFailsKeepsTheOldContentLeavesNothingBehindAndSaysWhy() throws IOException {
        Path file = folder.resolve("report.csv");
        SafeFiles.writeSynced(file, "old".getBytes(StandardCharsets.UTF_8));
        assertThatThrownBy(() -> SafeFiles.write(file, out -> {
                    out.write(1);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("No space left on device");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("report.csv");
    }

    @Test
    void aFileWithNoEndIsRefusedAtTheLimit() {
        assertThatThrownBy(() -> TextFiles.read(Path.of("/dev/zero"), "config"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("over the limit of 1 MB");
    }
}
