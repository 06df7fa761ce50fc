package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import pearsort.Browsers;
import pearsort.Fixtures;
import pearsort.camera.Cameras;
import pearsort.camera.SimulatedGigE;
import pearsort.picture.Picture;
import pearsort.sim.render.Variety;
import pearsort.support.Threads;

@Timeout(120)
class ViewTest {
    private final StringWriter said = new StringWriter();
    private final ExecutorService command = Executors.newSingleThreadExecutor(Threads.named("view-command"));

    @TempDir
    Path folder;

    private URI view(String... args) {
        command.execute(() -> Main.commandLine()
                .setOut(new PrintWriter(said, true))
                .execute(Stream.concat(Stream.of("view", "--port", "0"), Arrays.stream(args))
                        .toArray(String[]::new)));
        await().atMost(Cameras.PATIENCE).until(() -> said.toString().contains("Ctrl-C"));
        return URI.create(said.toString().replaceAll("(?s).*(http\\S+).*", "$1"));
    }

    @AfterEach
    void stop() {
        command.shutdownNow();
        Threads.awaitEnd(command);
    }

    private static String get(URI page, String path, String host) throws IOException {
        try (Socket socket = new Socket(page.getHost(), page.getPort())) {
            socket.getOutputStream()
                    .write(("GET " + path + " HTTP/1.0\r\nHost: " + host + "\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void aTriggeredCameraIsShownWithoutAPlcWithItsFocusAndDatumAndItsFaults() throws IOException {
        Picture lane = Fixtures.laneFrames(
                        1, carrier -> List.of(Fixtures.lying(Fixtures.pear(Variety.WILLIAMS, 66, carrier))))
                .get(0);
        Picture blurred = lane.blur(4);
        Path config = Files.writeString(
                folder.resolve("line.yaml"),
                Fixtures.CONFIG.replace("lane1.mp4", "genicam:127.0.0.1\n        region: {width: 640, height: 256}"));
        ChromeDriver browser = Browsers.open();
        try (SimulatedGigE gige = new SimulatedGigE()) {
            gige.show(() -> lane);
            browser.get(view("--config", config.toString()).toString());
            Function<String, String> text = id -> browser.findElement(By.id(id)).getText();
            await().atMost(Cameras.PATIENCE)
                    .until(() -> text.apply("facts").contains("640 × 256 pixels, 400 × 160 mm"));
            assertThat(Double.parseDouble(text.apply("focus"))).isGreaterThan(0.4);
            assertThat(text.apply("advice")).isEmpty();
            assertThat(browser.executeScript("const c = document.getElementById('picture');"
                            + "return [...c.getContext('2d').getImageData(c.width / 2, 40, 1, 1).data].join()"))
                    .as("the datum's yellow")
                    .isEqualTo("255,224,48,255");
            gige.show(() -> blurred);
            await().atMost(Cameras.PATIENCE).until(() -> text.apply("advice").contains("blurred"));
            gige.unplug();
            await().atMost(Cameras.PATIENCE).until(() -> text.apply("advice").contains("check its cable"));
        } finally {
            browser.quit();
        }
    }

    @Test
    void aBareSourceIsServedToLoopbackNamesOnly() throws IOException {
        Fixtures.png(folder.resolve("1.png"), Fixtures.grey(96, 64, 3));
        URI page = view(folder.toString());
        await().atMost(Cameras.PATIENCE)
                .until(() -> get(page, "/state", "localhost").contains("too dark"));
        for (String path : List.of("/", "/state", "/picture.png")) {
            assertThat(get(page, path, "127.0.0.1:" + page.getPort())).startsWith("HTTP/1.1 200");
            assertThat(get(page, path, "localhost.example")).startsWith("HTTP/1.1 403");
        }
        Call.of("view", folder, "--port", page.getPort()).isRefusedWith("--port");
        Call.of("view", folder.resolve("absent.mp4")).isRefusedWith("does not exist");
    }
}
