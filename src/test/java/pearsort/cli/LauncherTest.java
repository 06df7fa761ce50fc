package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a newcomer does: clone, and type the README's command. */
@org.junit.jupiter.api.Tag("long")
class LauncherTest {
    @Test
    @Timeout(900)
    void aCleanCloneWithNothingBesideItSortsThreeHundredFruit(@TempDir Path folder) throws Exception {
        Path clone = folder.resolve("my pears");
        assertThat(new ProcessBuilder("git", "clone", "--quiet", ".", clone.toString())
                        .start()
                        .waitFor())
                .isZero();
        Process demo = new ProcessBuilder(
                        clone.resolve("pearsort").toString(),
                        "demo",
                        "--fruit",
                        "300",
                        "--seed",
                        "701",
                        "--port",
                        "0",
                        "--json")
                .directory(folder.toFile())
                .redirectError(folder.resolve("log.txt").toFile())
                .start();
        String out = new String(demo.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(demo.waitFor())
                .as(Files.readString(folder.resolve("log.txt")))
                .isZero();
        JsonNode score = new ObjectMapper().readTree(out);
        assertThat(out).hasLineCount(1);
        assertThat(Stream.of("fruit", "wrongCarrier", "late")
                        .map(key -> score.get(key).asInt()))
                .containsExactly(300, 0, 0);
        assertThat(score.get("rightOutlet").asInt()).isGreaterThanOrEqualTo(255);
    }
}
