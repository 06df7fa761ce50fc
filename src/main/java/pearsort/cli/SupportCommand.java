package pearsort.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import pearsort.config.Config;
import pearsort.config.HmiSettings;
import pearsort.journal.Archive;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;
import pearsort.support.TextFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort support}. */
@Command(
        name = "support",
        description = "Writes the config, versions, logs and counters into one zip, with no secrets.")
final class SupportCommand implements Runnable {
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final int ALARMS = 500;
    private static final int LOG_LINES = 5000;

    @Option(names = "--config", paramLabel = "FILE", required = true, description = "The line's YAML file.")
    private Path file;

    @Option(names = "--out", paramLabel = "FILE", description = "(default: ${DEFAULT-VALUE})")
    private Path out = Path.of("pearsort-support.zip");

    @Mixin
    private Output output;

    @Override
    public void run() {
        if (Files.exists(out)) {
            throw new InputException(out + ": this file exists; remove it, or name another with --out.");
        }
        String config = TextFiles.read(file, "config");
        // A bundle is wanted most when something is broken, so a part that cannot be had says why instead.
        Map<String, Callable<String>> parts = new LinkedHashMap<>();
        parts.put("versions.txt", SupportCommand::versions);
        parts.put("config.json", () -> Secrets.outOfYaml(config));
        parts.put("log.txt", this::log);
        parts.put("health.json", () -> ask("health"));
        parts.put("metrics.txt", () -> ask("metrics"));
        parts.put("alarms.json", this::alarms);
        SafeFiles.write(out, bytes -> {
            try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
                for (Map.Entry<String, Callable<String>> part : parts.entrySet()) {
                    zip.putNextEntry(new ZipEntry(part.getKey()));
                    zip.write(Secrets.outOfText(contentOf(part.getValue())).getBytes(StandardCharsets.UTF_8));
                }
            }
        });
        output.result(Map.of("file", out.toString()), () -> "Wrote " + out + ".");
    }

    private static String contentOf(Callable<String> part) {
        try {
            return part.call();
        } catch (Exception e) {
            return "Not to be had: "
                    + Objects.requireNonNullElse(e.getMessage(), e.getClass().getSimpleName()) + "\n";
        }
    }

    private static String versions() {
        Stream<String> system = Stream.of("java.vendor", "java.version", "os.name", "os.version", "os.arch")
                .map(key -> key + " " + System.getProperty(key));
        Stream<String> jars = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(jar -> new File(jar).getName())
                .sorted();
        return Stream.of(
                        Stream.of(Main.version(), Runtime.getRuntime().availableProcessors() + " processors"),
                        system,
                        jars)
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n", "", "\n"));
    }

    /** The unit is named after its config. */
    private String log() throws IOException {
        Process journal = new ProcessBuilder(
                        "journalctl",
                        "--no-pager",
                        "--output=short-iso",
                        "--lines=" + LOG_LINES,
                        "--unit=pearsort@" + PictureFiles.stem(file))
                .redirectErrorStream(true)
                .start();
        return new String(journal.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private String alarms() {
        try (Archive archive = Archive.openToRead(Config.readDataDir(file))) {
            return new ObjectMapper()
                    .valueToTree(archive.alarms(Long.MAX_VALUE, ALARMS))
                    .toPrettyString();
        }
    }

    private String ask(String path) throws IOException, InterruptedException {
        HmiSettings hmi = Config.read(file).station().hmi();
        if (hmi.usesTls()) {
            throw new IOException("the pages need a login; save /" + path + " from a browser");
        }
        URI address = URI.create("http://" + (hmi.host().contains(":") ? "[" + hmi.host() + "]" : hmi.host()) + ":"
                + hmi.port() + "/" + path);
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(address).timeout(PATIENCE).build(), HttpResponse.BodyHandlers.ofString())
                .body();
    }
}
