package pearsort.camera;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Runs a class of the tests in a Java process of its own, with the launcher's settings for native memory. */
public final class OwnProcess {
    private OwnProcess() {}

    /**
     * @param wrapper the command that is to start Java, if any
     * @return what it printed
     */
    public static String run(Path folder, List<String> wrapper, Class<?> main)
            throws IOException, InterruptedException {
        Path said = folder.resolve("said");
        List<String> command = new ArrayList<>(wrapper);
        // A heap that is small and resident from the start neither hides native growth nor passes for it.
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xms64m",
                "-Xmx64m",
                "-XX:+AlwaysPreTouch",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Dai.djl.offline=true"));
        Pattern.compile("-Dorg\\.bytedeco[\\w.=]+")
                .matcher(Files.readString(Path.of("deploy/bin/pearsort")))
                .results()
                .forEach(option -> command.add(option.group()));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName(), folder.toString()));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(said.toFile());
        // As the launcher sets it.
        builder.environment().put("MALLOC_ARENA_MAX", "2");
        Process child = builder.start();
        try {
            assertThat(child.waitFor(4, TimeUnit.MINUTES)).as(main + " ends").isTrue();
        } finally {
            child.descendants().forEach(ProcessHandle::destroyForcibly);
            child.destroyForcibly();
        }
        assertThat(child.exitValue()).as(Files.readString(said)).isZero();
        return Files.readString(said);
    }
}
