package pearsort;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assumptions;

/** What a test needs beyond the checkout. It skips visibly without it; under the ci profile a missing tool fails it. */
public final class Needs {
    private Needs() {}

    /** The public pictures are not part of the project, so their absence always skips. */
    public static Path shared(String path) {
        Path file = Path.of("..", "shared").resolve(path);
        Assumptions.assumeTrue(Files.exists(file), file + " is not here");
        return file;
    }

    public static Path program(String name) {
        Optional<Path> found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        return tool(found, name + " is not on PATH; .ci/run installs it");
    }

    /** A program that an environment variable names, such as ASYNCUA_PYTHON. */
    public static Path named(String variable) {
        return tool(
                Optional.ofNullable(System.getenv(variable)).map(Path::of),
                variable + " is not set; .ci/run installs what it names");
    }

    private static Path tool(Optional<Path> found, String missing) {
        if (Boolean.getBoolean("tests.mustRun")) {
            assertThat(found).as(missing).isPresent();
        }
        Assumptions.assumeTrue(found.isPresent(), missing);
        return found.get();
    }
}
